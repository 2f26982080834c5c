import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useIsCovered } from '~/features/media/gentle-mode/use-veils';
import { Veil } from '~/features/media/gentle-mode/veil';
import type { MediaItem } from '~/features/media/media-item';
import { PhotoImage } from '~/features/media/photo-image';
import { VideoTile } from '~/features/media/recording/players/video-tile';

export const tileGrid = 'grid grid-cols-3 gap-2.5 sm:grid-cols-4';

const sizes = '128px';

/** A square thumbnail. `children` lie over it, and are hidden with it under a veil. */
export function PictureTile({
  item,
  name,
  children,
}: {
  item: MediaItem;
  name: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="relative isolate">
      <Veil item={item} label={name} className="rounded-xl" />
      {item.recording ? (
        <VideoTile item={item} sizes={sizes} className="aspect-square! rounded-xl" />
      ) : (
        <PhotoImage
          photo={item}
          alt=""
          sizes={sizes}
          className="aspect-square w-full rounded-xl bg-tint! object-contain"
        />
      )}
      {children}
    </div>
  );
}

/** For screen readers. A caption waits while its veil is down. */
export function usePictureName(item: MediaItem, number: number): string {
  const caption = useIsCovered(item) ? '' : item.caption;
  if (item.kind === 'video') return caption ? t`Video ${number}: ${caption}` : t`Video ${number}`;
  return caption ? t`Photo ${number}: ${caption}` : t`Photo ${number}`;
}
