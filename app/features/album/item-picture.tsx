import type { ReactNode } from 'react';
import { PhotoImage } from '~/features/media/photo-image';
import { VideoTile } from '~/features/media/recording/video-tile';
import { Veil } from '~/features/media/veil/veil';
import type { OwnItem } from './album';

/** A square thumbnail for editing. A photo is fitted inside the square, not cropped. */
export function ItemPicture({ item, sizes }: { item: OwnItem; sizes: string }): ReactNode {
  return (
    <div className="relative isolate">
      <Veil photo={item} label={item.filename} className="rounded-xl" />
      {item.recording ? (
        <VideoTile photo={item} sizes={sizes} className="aspect-square! rounded-xl" />
      ) : (
        <PhotoImage
          photo={item}
          alt=""
          sizes={sizes}
          draggable={false}
          className="aspect-square w-full rounded-xl bg-tint! object-contain"
        />
      )}
    </div>
  );
}
