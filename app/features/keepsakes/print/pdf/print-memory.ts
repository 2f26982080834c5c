import { megabytes } from '~/platform/heavy-work/budget.server';
import type { PrintablePhoto, PrintDocument } from '../print-document';

// Fitted to the peaks in docs/printing.md. Text is counted in UTF-8 bytes, since a Chinese character costs about three letters.

/** Typst holds four copies of each JPEG by the time that the PDF is written. */
const jpegCopies = 4.1;
/** For the process itself, and for photos that go over their share. */
const reserve = megabytes(110);
const mostJpegBytes = megabytes(200);

export function pdfMemory(document: PrintDocument<PrintablePhoto>, jpegBytes: number): number {
  return baseMemory(document) + 600 * textBytes(document) + jpegCopies * jpegBytes;
}

export function layoutMemory(document: PrintDocument<PrintablePhoto>): number {
  return baseMemory(document) + 850 * textBytes(document);
}

/** How large all of a document's photos may be, for its PDF to be made within `budget`. */
export function jpegAllowance(document: PrintDocument<PrintablePhoto>, budget: number): number {
  return Math.min(mostJpegBytes, (budget - reserve - pdfMemory(document, 0)) / jpegCopies);
}

function baseMemory({ pictures, extraMemory = 0 }: PrintDocument<PrintablePhoto>): number {
  return megabytes(35 + pictures.length / 3) + extraMemory;
}

function textBytes({ passages }: PrintDocument<PrintablePhoto>): number {
  return passages.reduce((sum, { text }) => sum + Buffer.byteLength(text), 0);
}
