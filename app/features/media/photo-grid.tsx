import { lazy, Suspense, useState, type ReactNode } from 'react';
import { PhotoImage } from './photo-image';
import { photoUrl, type Photo } from './picture';

const PhotoViewer = lazy(() => import('./photo-viewer'));

/** Rows of photos in their own shapes. Each one's space is known before it loads, so nothing jumps. */
export function PhotoGrid({ photos, petName }: { photos: Photo[]; petName: string }): ReactNode {
  const [opened, setOpened] = useState<number | null>(null);
  const describe = (index: number): string => `${petName}, photo ${index + 1} of ${photos.length}`;

  return (
    <>
      <ul className="flex flex-wrap justify-center gap-2 [--row:6.5rem] sm:gap-3 sm:[--row:12rem]">
        {photos.map((photo, index) => {
          const ratio = photo.width / photo.height;
          return (
            <li
              key={photo.id}
              style={{
                flex: `${ratio * 100} 1 calc(var(--row) * ${ratio})`,
                maxWidth: `calc(var(--row) * ${ratio * 2})`,
              }}
            >
              <a
                href={photoUrl(photo)}
                className="block rounded-xl"
                onClick={(event) => {
                  event.preventDefault();
                  setOpened(index);
                }}
              >
                <PhotoImage
                  photo={photo}
                  alt={describe(index)}
                  sizes={`(min-width: 640px) ${Math.round(ratio * 260)}px, ${Math.round(ratio * 130)}px`}
                  className="w-full rounded-xl"
                />
              </a>
            </li>
          );
        })}
      </ul>
      {opened !== null && (
        <Suspense>
          <PhotoViewer
            photos={photos}
            index={opened}
            describe={describe}
            onClose={() => {
              setOpened(null);
            }}
          />
        </Suspense>
      )}
    </>
  );
}
