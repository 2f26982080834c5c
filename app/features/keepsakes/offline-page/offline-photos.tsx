import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { groupByYear } from '~/features/media/album/group-by-year';
import { Composition } from '~/features/media/composition/composition';
import { layOutComposition } from '~/features/media/composition/lay-out-composition';
import { PhotoImage } from '~/features/media/photo-image';
import { paperBehind } from '~/features/media/viewer/paper-behind';
import { formatLongDate } from '~/lib/dates/partial-date';
import type { OfflineMediaItem } from './offline-view';

interface Props {
  photos: OfflineMediaItem[];
  /** The prefix of each photo's element id. It must differ for each list on the page. */
  idPrefix: string;
  labelOf: (number: number) => string;
  /** Sets `--row`, the least height of a row. */
  className: string;
}

/** Smaller rows, so that the best photos stay the largest. */
const afterTheBest = 'justify-center [--row:5.5rem] sm:[--row:8rem]';

interface Entry {
  photo: OfflineMediaItem;
  id: string;
  label: string;
}

/** The best photos are composed as on the memorial's page, and the rest follow by year. */
export function OfflinePhotos({ photos, idPrefix, labelOf, className }: Props): ReactNode {
  const best = photos
    .filter(({ featured }) => featured)
    .sort((a, b) => Number(a.featured) - Number(b.featured));
  const entries = [...best, ...photos.filter(({ featured }) => !featured)].map((photo, index) => ({
    photo,
    dated: photo.dated,
    id: `${idPrefix}-${index + 1}`,
    label: labelOf(index + 1),
  }));
  // Stepping through the photos never lands on a veiled one.
  const unveiled = entries.filter(({ photo }) => !photo.veiled);
  let unveiledSoFar = 0;
  const viewers = [];
  for (const entry of entries) {
    const previous = unveiled[unveiledSoFar - 1];
    if (!entry.photo.veiled) unveiledSoFar += 1;
    viewers.push(<Viewer key={entry.id} {...entry} previous={previous} next={unveiled[unveiledSoFar]} />);
  }

  return (
    <>
      {best.length > 0 && (
        <Composition layout={layOutComposition(best)}>
          {(index) => entries[index] && <Thumbnail {...entries[index]} />}
        </Composition>
      )}
      {entries.length > best.length &&
        groupByYear(entries.slice(best.length)).map(({ heading, items }) => (
          <div key={heading} className={clsx(best.length > 0 && 'mt-8')}>
            {heading && <h3 className="mb-3 text-center text-2xl">{heading}</h3>}
            <ul
              className={clsx(
                'flex flex-wrap gap-x-2 gap-y-3 sm:gap-x-3 sm:gap-y-4',
                best.length > 0 ? afterTheBest : className,
              )}
            >
              {items.map((entry) => (
                <Tile key={entry.id} {...entry} />
              ))}
            </ul>
          </div>
        ))}
      {viewers}
    </>
  );
}

function Tile({ photo, id, label }: Entry): ReactNode {
  const ratio = photo.width / photo.height;
  return (
    <li
      className="min-w-20 break-inside-avoid"
      style={{
        flex: `${ratio * 100} 1 calc(var(--row) * ${ratio})`,
        maxWidth: `calc(var(--row) * ${ratio * 2})`,
      }}
    >
      <div className="relative" style={{ aspectRatio: ratio }}>
        <Thumbnail {...{ photo, id, label }} />
      </div>
      {photo.caption && !photo.veiled && (
        <p dir="auto" className="written mt-1.5 text-sm leading-tight">
          {photo.caption}
        </p>
      )}
    </li>
  );
}

/** Fills its positioned parent. */
function Thumbnail({ photo, id, label }: Entry): ReactNode {
  return (
    <a id={id} href={`#${id}-large`} className="absolute inset-0 scroll-mt-[20vh] rounded-xl">
      {photo.veiled ? (
        <span className="flex size-full flex-col items-center justify-center rounded-xl border border-line bg-tint p-2 text-center text-sm leading-tight">
          <span className="text-soft">{t`A veiled photo`}</span>{' '}
          <span className="font-semibold text-accent">
            {t({ message: 'Open it', comment: 'A veiled photo' })}
          </span>
        </span>
      ) : (
        <PhotoImage photo={photo} alt={label} sizes="100vw" className="size-full rounded-xl object-contain" />
      )}
    </a>
  );
}

/** Shown by CSS `:target` while the URL's fragment is its id, so it needs no script. */
function Viewer({ photo, id, label, previous, next }: Entry & { previous?: Entry; next?: Entry }): ReactNode {
  return (
    <div
      id={`${id}-large`}
      data-viewer
      role="dialog"
      aria-label={label}
      tabIndex={-1}
      style={paperBehind(photo)}
      className="on-paper visible fixed inset-0 z-50 hidden flex-col gap-3 overflow-y-auto bg-paper p-3 target:flex sm:p-5"
    >
      <img
        src={photo.path}
        alt={label}
        loading="lazy"
        className="min-h-40 w-full flex-1 basis-0 object-contain"
      />
      <div className="mx-auto max-w-160 text-center">
        {photo.caption && (
          <p dir="auto" className="written font-serif">
            {photo.caption}
          </p>
        )}
        {photo.dated && <p className="text-sm text-soft">{formatLongDate(photo.dated)}</p>}
        <a href={photo.path} className="link inline-flex min-h-11 items-center text-sm">
          {t`Open the photo file`}
        </a>
        {photo.motion && (
          <a href={photo.motion} className="link ms-5 inline-flex min-h-11 items-center text-sm">
            {t`Play Live Photo`}
          </a>
        )}
      </div>
      <div className="mx-auto grid w-full max-w-sm grid-cols-3 gap-2">
        {previous && (
          <a href={`#${previous.id}-large`} className="button-quiet">
            {t({ message: 'Previous', comment: 'The photo before' })}
          </a>
        )}
        <a href={`#${id}`} className="button-outline col-start-2 px-3">
          {t({ message: 'Close', comment: 'Verb' })}
        </a>
        {next && (
          <a href={`#${next.id}-large`} className="button-quiet">
            {t({ message: 'Next', comment: 'The photo after' })}
          </a>
        )}
      </div>
    </div>
  );
}
