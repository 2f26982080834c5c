import type { ReactNode } from 'react';
import { PhotoImage } from '~/features/media/photo-image';
import { VideoTile } from '~/features/media/recording/video-tile';
import type { OwnItem } from './album';

/** A photo is whole, in a square of its own. */
export function ItemPicture({ item, sizes }: { item: OwnItem; sizes: string }): ReactNode {
  if (item.recording) return <VideoTile photo={item} sizes={sizes} className="aspect-square! rounded-xl" />;
  return (
    <PhotoImage
      photo={item}
      alt=""
      sizes={sizes}
      draggable={false}
      className="aspect-square w-full rounded-xl bg-tint! object-contain"
    />
  );
}
