import type { Crop, Size } from '~/features/media/framing/frame';
import type { MediaItem } from '~/features/media/media-item';
import type { PrintPicture } from '../print-document';

/** What `picture` in `style.typ` takes. */
export interface Shown extends Size {
  file: string;
}

/** Collects a document's pictures as its pages are described. */
export class BookPictures {
  readonly all: PrintPicture[] = [];

  photo(photo: MediaItem, { width, height }: Size, crop?: Crop): Shown {
    return { file: this.add({ source: { photo }, width, crop }), width, height };
  }

  drawing(svg: string, { width, height }: Size): Shown {
    return { file: this.add({ source: { svg }, width }), width, height };
  }

  private add(picture: Omit<PrintPicture, 'file'>): string {
    const file = `picture-${this.all.length}.svg` as const;
    this.all.push({ ...picture, file });
    return file;
  }
}
