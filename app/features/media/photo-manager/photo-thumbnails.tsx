import { plural, t } from '@lingui/core/macro';
import clsx from 'clsx';
import { use, type ReactNode, type SubmitEvent } from 'react';
import { href, Link } from 'react-router';
import { PhaseContext } from '~/features/memorials/phase-context';
import { ConfirmButton } from '~/ui/confirm-button';
import { Icon } from '~/ui/icon';
import { albumWording } from '../album/album-wording';
import { FramedThumbnail } from '../framing/framed-thumbnail';
import { Veil } from '../gentle-mode/veil';
import { mainPhotoAmong, type OwnMediaItem } from '../media-item';
import { PhotoImage } from '../photo-image';
import { MainPhotoTools } from './main-photo-tools';
import type { PhotoManagerState } from './use-photo-manager';

export function PhotoThumbnails({
  photos,
  published,
}: {
  photos: PhotoManagerState;
  published: boolean;
}): ReactNode {
  const { count } = photos;
  return (
    <div>
      <p role="status" tabIndex={-1} id="photo-count" className="text-sm text-soft">
        <span key={count}>
          {photos.tiles.length > 0 && plural(count, { one: `# photo added`, other: `# photos added` })}
        </span>
      </p>
      <MainPhotoTools photos={photos} />
      {photos.tiles.length > 0 && (
        <ul className="mt-3 grid grid-cols-2 gap-3 sm:grid-cols-3">
          {photos.tiles.map(({ photo, isRemoved }) => (
            <li key={photo.id}>
              {isRemoved ? (
                <RemovedThumbnail photo={photo} photos={photos} published={published} />
              ) : (
                <Thumbnail
                  photo={photo}
                  isMain={photo === mainPhotoAmong(photos.photos)}
                  photos={photos}
                  published={published}
                />
              )}
            </li>
          ))}
        </ul>
      )}
      {count > photos.photos.length && (
        <p className="mt-3 text-sm text-soft">
          {t`These are the main photo and the latest ones. The rest are in the album.`}
        </p>
      )}
      {published && (
        <Link
          to={href('/memorial/:id/album', { id: photos.memorialId })}
          className="link mt-2 inline-flex min-h-11 items-center"
        >
          {t`Open the album for captions, order and videos`}
        </Link>
      )}
    </div>
  );
}

interface Props {
  photo: OwnMediaItem;
  isMain: boolean;
  photos: PhotoManagerState;
  published: boolean;
}

/** The same size as a thumbnail, so that the next photo does not move under the finger. */
function RemovedThumbnail({ photo, photos, published }: Omit<Props, 'isMain'>): ReactNode {
  return (
    <div className={clsx('grid rounded-2xl border border-dashed border-field text-sm', published && 'pb-10')}>
      <p className="grid aspect-square place-items-center text-soft">
        {t({ message: 'Removed', comment: 'In place of a photo that was just removed' })}
      </p>
      <button
        type="button"
        className="button-quiet"
        onClick={() => {
          photos.arrange('restore', photo.id);
        }}
      >
        {t`Undo`}
        <span className="sr-only">{`: ${photo.filename}`}</span>
      </button>
    </div>
  );
}

function Thumbnail({ photo, isMain, photos, published }: Props): ReactNode {
  const words = albumWording(use(PhaseContext));
  function arrange(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    photos.arrange((event.nativeEvent.submitter as HTMLButtonElement).value, photo.id);
    document.getElementById('photo-count')?.focus({ preventScroll: true });
  }

  const remove = {
    name: 'intent',
    value: 'remove',
    'aria-label': t`Remove ${{ fileName: photo.filename }}`,
    className:
      'absolute top-1 end-1 grid size-11 place-items-center rounded-full border border-line bg-card text-ink',
    children: <Icon name="close" />,
  };

  return (
    <form
      method="post"
      action={`${href('/memorial/:id/photos', { id: photos.memorialId })}#photos`}
      onSubmit={arrange}
      className="relative grid rounded-2xl border border-line bg-paper text-sm"
    >
      <input type="hidden" name="photo" value={photo.id} />
      <div className="relative isolate">
        <Veil item={photo} label={photo.filename} className="rounded-t-2xl" />
        {isMain && photo.frame ? (
          <FramedThumbnail photo={photo} frame={photo.frame} alt={photo.filename} className="rounded-t-2xl" />
        ) : (
          <PhotoImage
            photo={photo}
            alt={photo.filename}
            sizes="200px"
            className="aspect-square w-full rounded-t-2xl bg-tint! object-contain"
          />
        )}
      </div>
      {published ? (
        <ConfirmButton
          {...remove}
          question={t`Remove this photo?`}
          detail={words.removal}
          confirmLabel={t`Remove photo`}
        />
      ) : (
        <button {...remove} />
      )}
      {isMain ? (
        <p className="flex min-h-11 items-center justify-center gap-1.5 font-semibold">
          <Icon name="heart" className="size-4 fill-accent text-accent" />
          {t`Main photo`}
        </p>
      ) : photo.veiled ? (
        <p className="flex min-h-11 items-center justify-center text-soft">{words.veil.note}</p>
      ) : (
        <button name="intent" value="main" className="button-quiet px-1">
          {t({ message: 'Use as main', comment: 'Short for “Use as main photo”' })}
          <span className="sr-only">{`: ${photo.filename}`}</span>
        </button>
      )}
      {published && (
        <a href={`${photo.path}/original`} download className="button-quiet -mt-1 px-1 font-normal">
          {t({ message: 'Save original', comment: 'Download the file as it was uploaded' })}
          <span className="sr-only">{`: ${photo.filename}`}</span>
        </a>
      )}
    </form>
  );
}
