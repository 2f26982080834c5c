import { useState, type ReactNode } from 'react';
import { lazyOverlay } from '~/ui/lazy-overlay';
import { Veil } from '../gentle-mode/veil';
import { photoUrl, type MediaItem } from '../media-item';
import { PhotoImage } from '../photo-image';
import { VideoTile } from '../recording/players/video-tile';
import type { PagedPictures } from './use-paged-pictures';

const PictureViewer = lazyOverlay(() => import('./picture-viewer'));

interface Props {
  photos: MediaItem[];
  petName: string;
  canReport: boolean;
  /** The position of `photos` in a longer album, so that the viewer can page through the rest. */
  within?: Omit<PagedPictures, 'photos'>;
}

/** Rows of pictures, each at its own aspect ratio. Space is reserved before they load, so nothing shifts. */
export default function PictureGrid({ photos, petName, within, canReport }: Props): ReactNode {
  const [opened, setOpened] = useState<number | null>(null);
  const { start, total } = within ?? { start: 0, total: photos.length };
  const placeOf = (index: number, { kind = 'photo' }: MediaItem): string =>
    `${petName}, ${kind} ${index + 1} of ${total}`;
  const describe = (index: number, photo: MediaItem): string => photo.caption || placeOf(index, photo);

  return (
    <>
      <ul className="flex flex-wrap justify-center gap-2 [--row:6.5rem] sm:gap-3 sm:[--row:12rem]">
        {photos.map((photo, index) => {
          const ratio = photo.width / photo.height;
          const tile = {
            alt: describe(start + index, photo),
            sizes: `(min-width: 640px) ${Math.round(ratio * 260)}px, ${Math.round(ratio * 120)}px`,
            className: 'size-full',
          };
          return (
            <li
              key={photo.id}
              className="relative"
              style={{
                flex: `${ratio * 100} 1 calc(var(--row) * ${ratio})`,
                maxWidth: `calc(var(--row) * ${ratio * 2})`,
              }}
            >
              <Veil item={photo} label={placeOf(start + index, photo)} className="rounded-xl" />
              <a
                href={photo.recording?.url ?? photoUrl(photo)}
                aria-haspopup="dialog"
                className="block overflow-hidden rounded-xl"
                // A rendition's size is rounded to whole pixels, which over many rows would shift the layout.
                style={{ aspectRatio: ratio }}
                onClick={(event) => {
                  event.preventDefault();
                  setOpened(start + index);
                }}
              >
                {photo.recording ? (
                  <VideoTile item={photo} {...tile} />
                ) : (
                  <PhotoImage photo={photo} {...tile} />
                )}
              </a>
            </li>
          );
        })}
      </ul>
      {opened !== null && (
        <PictureViewer
          photos={photos}
          within={within}
          canReport={canReport}
          index={opened}
          describe={describe}
          onClose={() => {
            setOpened(null);
          }}
        />
      )}
    </>
  );
}
