import type { ComponentProps, ReactNode } from 'react';
import { photoSourceSet, photoUrl, type MediaItem } from './media-item';

type Props = ComponentProps<'img'> & { photo: MediaItem; alt: string; sizes: string };

export function PhotoImage({ photo, style, sizes, ...image }: Props): ReactNode {
  return (
    <img
      loading="lazy"
      decoding="async"
      {...image}
      sizes={photo.isDrawing ? undefined : sizes}
      srcSet={photoSourceSet(photo)}
      src={photoUrl(photo)}
      width={photo.width}
      height={photo.height}
      style={{ backgroundColor: photo.color, ...style }}
    />
  );
}
