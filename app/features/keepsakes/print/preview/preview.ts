import { href } from 'react-router';
import type { Passage, UndrawablePlace } from '~/features/artwork/typesetting/passage';
import type { Size } from '~/features/media/framing/frame';
import type { MediaItem } from '~/features/media/media-item';

export interface Preview {
  pages: PreviewPage[];
  /** Why there are no pages. */
  problem: string | null;
  /** What the address of each page needs: the choices, and a version that changes with the document. */
  query: string;
  passages: Passage[];
  leftOut: UndrawablePlace[];
}

/** Its size is in points. */
export interface PreviewPage extends Size {
  /** The first photo on it, which gentle mode veils. */
  photo: MediaItem | null;
  photoCount: number;
  captions: string[];
}

/** The widths in pixels that a page is drawn at. */
export const pageWidths = [480, 800, 1400] as const;

/** `page` counts from 1. The page `front` is the first, drawn without laying out the rest, and `cover` is the square book's. */
export function pageImage(
  memorialId: string,
  keepsake: string,
  page: number | 'front' | 'cover',
  query = '',
): { src: string; srcSet: string; largest: string } {
  const path = href('/memorial/:id/print/:keepsake/pages/:page', {
    id: memorialId,
    keepsake,
    page: String(page),
  });
  const at = (width: number): string => `${path}?width=${width}${query && `&${query}`}`;
  return {
    src: at(pageWidths[1]),
    largest: at(pageWidths[2]),
    srcSet: pageWidths.map((width) => `${at(width)} ${width}w`).join(', '),
  };
}
