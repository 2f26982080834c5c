import { lazy, Suspense, useState, type ReactNode } from 'react';
import { PhotoImage } from '~/features/media/photo-image';
import { photoUrl, type Photo } from '~/features/media/picture';

const PhotoViewer = lazy(() => import('~/features/media/photo-viewer'));

export function MemoryPhotos({ photos, from }: { photos: Photo[]; from: string }): ReactNode {
  const [opened, setOpened] = useState<number | null>(null);
  const describe = (index: number): string => `Photo ${index + 1} of ${photos.length} from ${from}`;

  return (
    <>
      <div className="mt-4 flex flex-wrap items-start gap-2 [--row:6rem] sm:[--row:8rem]">
        {photos.map((photo, index) => {
          const ratio = photo.width / photo.height;
          return (
            <a
              key={photo.id}
              href={photoUrl(photo)}
              className="flex min-h-11 min-w-11 items-center rounded-xl"
              style={{
                flex: `${ratio * 100} 1 calc(var(--row) * ${ratio})`,
                maxWidth: `min(100%, var(--row) * ${ratio * 2})`,
              }}
              onClick={(event) => {
                event.preventDefault();
                setOpened(index);
              }}
            >
              <PhotoImage
                photo={photo}
                alt={describe(index)}
                sizes={`${Math.round(ratio * 240)}px`}
                className="max-h-72 w-full rounded-xl object-contain"
              />
            </a>
          );
        })}
      </div>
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
