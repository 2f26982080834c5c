import { lazy, Suspense, useState, type ReactNode } from 'react';
import { PhotoImage } from '~/features/media/photo-image';
import { photoUrl } from '~/features/media/picture';
import { VideoTile } from '~/features/media/recording/video-tile';
import { Veil } from '~/features/media/veil/veil';
import { monthNames, partsOf } from '~/lib/partial-date';
import type { TimelinePictures } from './timeline';

const PhotoViewer = lazy(() => import('~/features/media/photo-viewer'));

/** Each picture's width follows its shape, so a row is one height and nothing is cropped. */
export function TimelinePhotos({ entry, petName }: { entry: TimelinePictures; petName: string }): ReactNode {
  const [opened, setOpened] = useState<number | null>(null);
  const alt = `${petName}, ${entry.label}`;
  const sizes = entry.photos.length > 2 ? '160px' : '300px';
  return (
    <div className="flex flex-wrap gap-x-2 gap-y-3 max-sm:pt-2 sm:gap-x-3">
      {entry.photos.map((photo, index) => {
        const shape = photo.width / photo.height;
        return (
          <figure
            key={photo.id}
            className="min-w-20"
            style={{ flex: `${shape * 10} 1 ${shape * 3.75}rem`, maxWidth: `${shape * 12}rem` }}
          >
            <div className="relative">
              <Veil photo={photo} label={alt} className="rounded-xl" />
              <a
                href={photo.recording?.url ?? photoUrl(photo)}
                className="block overflow-hidden rounded-xl shadow-lift ring-2 ring-frame"
                onClick={(event) => {
                  event.preventDefault();
                  setOpened(index);
                }}
              >
                {photo.kind === 'video' ? (
                  <VideoTile photo={photo} alt={`Video of ${alt}`} sizes={sizes} />
                ) : (
                  <PhotoImage photo={photo} alt={alt} sizes={sizes} className="h-auto w-full" />
                )}
              </a>
            </div>
            <figcaption className="mt-2 text-sm leading-tight">
              {photo.caption && (
                <span dir="auto" className="written line-clamp-3">
                  {photo.caption}
                </span>
              )}
              <time dateTime={photo.dated} className="text-soft">
                {shortMonth(photo.dated)}
              </time>
            </figcaption>
          </figure>
        );
      })}
      {opened !== null && (
        <Suspense>
          <PhotoViewer
            photos={entry.photos}
            index={opened}
            describe={() => alt}
            onClose={() => {
              setOpened(null);
            }}
          />
        </Suspense>
      )}
    </div>
  );
}

function shortMonth(date: string): string {
  const { year, month } = partsOf(date);
  return month ? `${monthNames[month - 1]?.slice(0, 3) ?? ''} ${year}` : String(year);
}
