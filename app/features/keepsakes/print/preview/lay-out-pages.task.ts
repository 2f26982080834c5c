import { deflateSync } from 'node:zlib';
import type { Size } from '~/features/media/framing/frame';
import { typesetDocument } from '../pdf/typeset-document.server';
import type { PrintDocument } from '../print-document';
import { markPhotos, photoLabel } from './photo-marks';
import { splitPages } from './split-pages';

export interface Layout {
  pages: LaidOutPage[];
  /** What the pages share: a list of SVG elements, as deflated JSON. */
  definitions: Uint8Array;
}

export interface LaidOutPage extends Size {
  /** SVG elements, deflated, with a mark in the place of each photo. */
  drawing: Uint8Array;
  /** Where its photos are among the document's pictures. */
  photoIndexes: number[];
}

export default async function layOutPages(document: PrintDocument, folder: string): Promise<Layout> {
  const typeset = await typesetDocument(document, folder, (_, index) => photoLabel(index));
  const { pages, definitions } = splitPages(typeset.svg());
  return {
    pages: pages.map(({ width, height, content }) => {
      const { drawing, indexes } = markPhotos(content);
      return { width, height, drawing: deflateSync(drawing), photoIndexes: indexes };
    }),
    definitions: deflateSync(JSON.stringify(definitions), { level: 3 }),
  };
}
