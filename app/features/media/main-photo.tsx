import type { ReactNode } from 'react';
import { ArchedDrawing } from '~/features/memorials/memorial-header';
import { Veil } from './gentle-mode/veil';
import type { MediaItem } from './media-item';
import { PhotoImage } from './photo-image';

/** The frame takes the photo's own shape, so no face is ever cut off. Sizes are in the header's `em`. */
export function MainPhoto({ photo, petName }: { photo: MediaItem; petName: string }): ReactNode {
  if (photo.isDrawing) return <ArchedDrawing src={photo.path} petName={petName} />;
  const ratio = photo.width / photo.height;
  const width = Math.min(Math.sqrt(400 * ratio), 24 * ratio, 34);
  return (
    <div
      className="relative max-w-full rounded-[1.3em] bg-frame p-[0.4em] shadow-lift"
      style={{ width: `${(width + 0.8).toFixed(2)}em` }}
    >
      <Veil item={photo} label={`Photo of ${petName}`} className="inset-[0.4em] rounded-[0.95em]" />
      <PhotoImage
        photo={photo}
        alt={photo.caption ? `Photo of ${petName}: ${photo.caption}` : `Photo of ${petName}`}
        sizes={`(min-width: 640px) ${Math.round(width * 18)}px, min(${Math.round(width * 13.5)}px, 90vw)`}
        loading="eager"
        fetchPriority="high"
        className="w-full rounded-[0.95em]"
      />
    </div>
  );
}
