import { ph, t } from '@lingui/core/macro';
import clsx from 'clsx';
import { useState, type ReactNode } from 'react';
import { useIsCovered } from '~/features/media/gentle-mode/use-veils';
import { Veil } from '~/features/media/gentle-mode/veil';
import { photoUrl, type MediaItem } from '~/features/media/media-item';
import { PhotoImage } from '~/features/media/photo-image';
import { VideoTile } from '~/features/media/recording/players/video-tile';
import { abbreviateMonth, formatLongDate } from '~/lib/dates/partial-date';
import { lazyOverlay } from '~/ui/lazy-overlay';
import type { TimelinePictures } from './timeline';

const PhotoViewer = lazyOverlay(() => import('~/features/media/viewer/picture-viewer'));

/** Each picture's width follows its aspect ratio, so a row has one height and nothing is cropped. */
export default function TimelinePictureRow({
  entry,
  petName,
  canReport,
}: {
  entry: TimelinePictures;
  petName: string;
  canReport: boolean;
}): ReactNode {
  const [opened, setOpened] = useState<number | null>(null);
  const alt = t({
    message: `${petName}, ${ph({ age: entry.label })}`,
    comment: 'Describes a picture on the timeline. The age is a label: "8 weeks old", "2019".',
  });
  const heightOnPhone = entry.photos.length > 2 ? 120 : 192;
  return (
    <div className="flex flex-wrap gap-x-2 gap-y-3 max-sm:pt-2 sm:gap-x-3">
      {entry.photos.map((photo, index) => {
        const ratio = photo.width / photo.height;
        const sizes = `(min-width: 640px) ${Math.round(ratio * 192)}px, ${Math.round(ratio * heightOnPhone)}px`;
        return (
          <figure
            key={photo.id}
            className="min-w-20"
            style={{ flex: `${ratio * 10} 1 ${ratio * 3.75}rem`, maxWidth: `${ratio * 12}rem` }}
          >
            <div className="relative">
              <Veil item={photo} label={alt} className="rounded-xl" />
              <a
                href={photo.recording?.url ?? photoUrl(photo)}
                aria-haspopup="dialog"
                className="block overflow-hidden rounded-xl shadow-lift ring-2 ring-frame"
                style={{ aspectRatio: ratio }}
                onClick={(event) => {
                  event.preventDefault();
                  setOpened(index);
                }}
              >
                {photo.kind === 'video' ? (
                  <VideoTile
                    item={photo}
                    alt={t({
                      message: `Video of ${petName}, ${ph({ age: entry.label })}`,
                      comment: 'The age is a label: "8 weeks old", "2019".',
                    })}
                    sizes={sizes}
                  />
                ) : (
                  <PhotoImage photo={photo} alt={alt} sizes={sizes} className="size-full" />
                )}
              </a>
            </div>
            <figcaption className="mt-2 text-sm leading-tight">
              <Caption photo={photo} />
              <time dateTime={photo.dated} className="text-soft">
                {shortMonth(photo.dated)}
              </time>
            </figcaption>
          </figure>
        );
      })}
      {opened !== null && (
        <PhotoViewer
          photos={entry.photos}
          index={opened}
          canReport={canReport}
          petName={petName}
          describe={() => alt}
          onClose={() => {
            setOpened(null);
          }}
        />
      )}
    </div>
  );
}

function Caption({ photo }: { photo: MediaItem }): ReactNode {
  const isCovered = useIsCovered(photo);
  return (
    photo.caption && (
      <span dir="auto" className={clsx('written line-clamp-3', isCovered && 'invisible')}>
        {photo.caption}
      </span>
    )
  );
}

function shortMonth(date: string): string {
  return abbreviateMonth(formatLongDate(date.slice(0, 7)));
}
