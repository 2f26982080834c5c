import type { ComponentProps, ReactNode } from 'react';
import { photoSourceSet, photoUrl, type MediaItem } from './media-item';

type Props = ComponentProps<'img'> & { photo: MediaItem; alt: string; sizes: string };

/** Not `decoding="async"`, with which Chrome leaves a large photo blank in a screenshot of the whole page. */
export function PhotoImage({ photo, style, sizes, ...image }: Props): ReactNode {
  return (
    <img
      loading="lazy"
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
