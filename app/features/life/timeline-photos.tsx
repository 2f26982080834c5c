import type { ReactNode } from 'react';
import { PhotoImage } from '~/features/media/photo-image';
import { monthNames, partsOf } from '~/lib/partial-date';
import type { TimelinePictures } from './timeline';

/** Each picture's width follows its shape, so a row is one height and nothing is cropped. */
export function TimelinePhotos({ entry, petName }: { entry: TimelinePictures; petName: string }): ReactNode {
  return (
    <div className="flex flex-wrap gap-x-2 gap-y-3 max-sm:pt-2 sm:gap-x-3">
      {entry.photos.map((photo) => {
        const shape = photo.width / photo.height;
        return (
          <figure
            key={photo.id}
            className="min-w-20"
            style={{ flex: `${shape * 10} 1 ${shape * 3.75}rem`, maxWidth: `${shape * 12}rem` }}
          >
            <PhotoImage
              photo={photo}
              alt={`${petName}, ${entry.label}`}
              sizes={entry.photos.length > 2 ? '160px' : '300px'}
              className="h-auto w-full rounded-xl shadow-lift ring-2 ring-frame"
            />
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
    </div>
  );
}

function shortMonth(date: string): string {
  const { year, month } = partsOf(date);
  return month ? `${monthNames[month - 1]?.slice(0, 3) ?? ''} ${year}` : String(year);
}
