import { deflateSync } from 'node:zlib';
import type { Size } from '~/features/media/framing/frame';
import { typesetDocument } from '../pdf/typeset-document.server';
import type { PrintDocument } from '../print-document';
import { markPhotos, photoLabel } from './photo-marks';
import { splitPages } from './split-pages';

export interface LaidOutPage extends Size {
  /** SVG elements, deflated, with a mark in the place of each photo. */
  drawing: Uint8Array;
  /** Where its photos are among the document's pictures. */
  photoIndexes: number[];
}

export default async function layOutPages(document: PrintDocument, folder: string): Promise<LaidOutPage[]> {
  const typeset = await typesetDocument(document, folder, (_, index) => photoLabel(index));
  return Array.from(splitPages(typeset.svg()), ({ width, height, content }) => {
    const { drawing, indexes } = markPhotos(content);
    return { width, height, drawing: deflateSync(drawing), photoIndexes: indexes };
  });
}
