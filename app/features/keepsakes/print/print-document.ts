import type { Passage } from '~/features/artwork/typesetting/passage';
import type { TypesetRequest } from '~/features/artwork/typesetting/typeset.server';
import type { Crop } from '~/features/media/framing/frame';
import type { MediaItem } from '~/features/media/media-item';
import type { Language } from '~/lib/language/languages';

/** All that a PDF needs to know of a photo. A preview needs a whole `MediaItem`. */
export type PrintablePhoto = Pick<MediaItem, 'id' | 'width' | 'height'>;

/** Everything that a PDF and its preview are made from. It is plain data, and the same content gives the same value. */
export interface PrintDocument<Photo extends PrintablePhoto = MediaItem> {
  /** Besides `/text.typ`, they may import `/parts.typ`, which is in `templates`. */
  sources: TypesetRequest['sources'];
  data: object;
  /** Missing from a document that is for one person, which is set in their language. */
  language?: Language;
  pictures: PrintPicture<Photo>[];
  /** What people wrote, for the note on characters that are left out and for reading the preview as text. */
  passages: Passage[];
  /** In bytes, for a layout that costs more than its words and pictures suggest. */
  extraMemory?: number;
}

export interface PrintPicture<Photo extends PrintablePhoto = MediaItem> {
  /**
   * The template shows it as `image(file)`. A photo's is an SVG too, in the shape of its crop, that links to a JPEG:
   * Typst would keep the pixels of every JPEG that it opened itself, which is 10 MB for each.
   */
  file: `${string}.svg`;
  /** A photo that has been removed meanwhile leaves its place blank. */
  source: { photo: Photo } | { svg: string };
  /** On paper, in points. */
  width: number;
  /** For a photo only. */
  crop?: Crop | undefined;
}
