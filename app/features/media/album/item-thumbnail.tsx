import type { ReactNode } from 'react';
import { Veil } from '../gentle-mode/veil';
import type { OwnMediaItem } from '../media-item';
import { PhotoImage } from '../photo-image';
import { VideoTile } from '../recording/players/video-tile';

/** A square thumbnail for editing. A photo is fitted inside the square, not cropped. */
export function ItemThumbnail({ item, sizes }: { item: OwnMediaItem; sizes: string }): ReactNode {
  return (
    <div className="relative isolate">
      <Veil item={item} label={item.filename} className="rounded-xl" />
      {item.recording ? (
        <VideoTile item={item} sizes={sizes} className="aspect-square! rounded-xl" />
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
