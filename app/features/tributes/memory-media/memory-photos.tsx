import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { Veil } from '~/features/media/gentle-mode/veil';
import { photoUrl, type MediaItem } from '~/features/media/media-item';
import { PhotoImage } from '~/features/media/photo-image';
import { lazyOverlay } from '~/ui/lazy-overlay';

const PhotoViewer = lazyOverlay(() => import('~/features/media/viewer/picture-viewer'));

export function MemoryPhotos({
  photos,
  from,
  canReport,
}: {
  photos: MediaItem[];
  from: string;
  canReport: boolean;
}): ReactNode {
  const [opened, setOpened] = useState<number | null>(null);
  const describe = (index: number): string =>
    t`Photo ${{ number: index + 1 }} of ${{ count: photos.length }} from ${{ personName: from }}`;

  return (
    <>
      <div className="mt-4 flex flex-wrap items-start gap-2 [--row:6rem] sm:[--row:8rem]">
        {photos.map((photo, index) => {
          const ratio = photo.width / photo.height;
          return (
            <div
              key={photo.id}
              className="relative min-w-11"
              style={{
                flex: `${ratio * 100} 1 calc(var(--row) * ${ratio})`,
                maxWidth: `min(100%, var(--row) * ${ratio * 2})`,
              }}
            >
              <Veil item={photo} label={describe(index)} className="rounded-xl" />
              <a
                href={photoUrl(photo)}
                aria-haspopup="dialog"
                className="flex min-h-11 items-center rounded-xl"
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
            </div>
          );
        })}
      </div>
      {opened !== null && (
        <PhotoViewer
          photos={photos}
          index={opened}
          canReport={canReport}
          describe={describe}
          onClose={() => {
            setOpened(null);
          }}
        />
      )}
    </>
  );
}
