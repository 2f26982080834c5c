import { plural, t } from '@lingui/core/macro';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { albumPath } from '~/features/media/album/album';
import type { MediaItem } from '~/features/media/media-item';
import type { Phase } from '~/features/memorials/memorial';
import { Fold } from '~/ui/fold';
import { Icon } from '~/ui/icon';
import { editorPath, type FilmEditorView } from './film-editor-view';
import { FilmForm, usePartSender, type PartProps, type PartSender } from './film-form';
import { ChoosingControls, ListActions } from './list-controls';
import { PictureOrder } from './picture-order';
import { PictureTile, tileGrid, usePictureName } from './picture-tile';

export function PicturesFold(props: PartProps): ReactNode {
  const { view } = props;
  const { inFilm, isAutomatic, total, choosing } = view.pictures;
  const action = editorPath(view, 'pictures', { pictures: choosing?.page });
  const [arranger, chooser] = [
    usePartSender(props, 'pictures', action),
    usePartSender(props, 'pictures', action),
  ];
  const count = inFilm.length;

  return (
    <Fold
      id="pictures"
      title={t`Pictures`}
      summary={
        total === 0
          ? t({ message: 'None yet', context: 'pictures' })
          : isAutomatic
            ? plural(count, { one: `# picture, chosen for you`, other: `# pictures, chosen for you` })
            : plural(count, { one: `# picture, chosen by you`, other: `# pictures, chosen by you` })
      }
      needsAttention={Boolean(choosing ?? arranger.reply)}
    >
      {choosing ? (
        <>
          <p className="text-soft">
            {view.storyboard.format === 'tall'
              ? t`Choose the pictures for the tall film.`
              : t`Choose the pictures for the wide film.`}
          </p>
          <ul className={tileGrid}>
            {choosing.items.map((item, at) => (
              <AlbumPicture
                key={item.id}
                item={item}
                number={at + 1}
                isInFilm={inFilm.some(({ id }) => id === item.id)}
                sender={chooser}
              />
            ))}
          </ul>
          <LeftOutNotes view={view} />
          <ChoosingControls view={view} list="pictures" sender={chooser} />
        </>
      ) : (
        <>
          {total > 0 && <PictureOrder pictures={inFilm} sender={arranger} />}
          <ListActions view={view} list="pictures" sender={arranger} />
          <p className="text-sm text-soft">
            {total === 0 ? (
              <Link to={albumPath(view.memorialId)} className="link inline-flex min-h-11 items-center">
                {t`Add photos to the album`}
              </Link>
            ) : (
              t`The tall film and the wide one each have their own pictures. Until you choose, starred photos come first.`
            )}
          </p>
          {total === 0 && <LeftOutNotes view={view} />}
        </>
      )}
    </Fold>
  );
}

interface PictureProps {
  item: MediaItem;
  number: number;
  isInFilm: boolean;
  sender: PartSender;
}

function AlbumPicture({ item, number, isInFilm, sender }: PictureProps): ReactNode {
  const name = usePictureName(item, number);
  return (
    <li className="relative">
      <PictureTile item={item} name={name}>
        <FilmForm sender={sender} fields={{ id: item.id, intent: isInFilm ? 'take-out' : 'add' }}>
          <button
            aria-label={name}
            aria-pressed={isInFilm}
            disabled={sender.isBusy}
            className={clsx(
              'absolute inset-0 size-full cursor-pointer rounded-xl outline-offset-4',
              isInFilm && 'ring-3 ring-accent',
            )}
          />
        </FilmForm>
      </PictureTile>
      <span
        className={clsx(
          'pointer-events-none absolute end-1 top-1 grid size-8 place-items-center rounded-full shadow-lift',
          isInFilm ? 'bg-accent text-on-accent' : 'bg-card text-accent',
        )}
      >
        <Icon name={isInFilm ? 'check' : 'plus'} />
      </span>
    </li>
  );
}

function veiledNotes(): Record<Phase, string> {
  return {
    living: t`Veiled pictures are not offered, because a film cannot wait for a veil to be lifted.`,
    memorial: t`Pictures from the last days are not offered, because a film cannot wait for a veil to be lifted.`,
  };
}

function LeftOutNotes({ view }: { view: FilmEditorView }): ReactNode {
  const { veiled, unplayable } = view.pictures.leftOut;
  return (
    <>
      {veiled > 0 && <p className="text-sm text-soft">{veiledNotes()[view.pet.phase]}</p>}
      {unplayable > 0 && (
        <p className="text-sm text-soft">{t`A video is not offered until it plays in every browser.`}</p>
      )}
    </>
  );
}
