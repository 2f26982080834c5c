import { megabytes } from '~/platform/heavy-work/budget.server';
import type { PrintDocument } from '../print-document';

export function pdfMemory(document: PrintDocument, jpegBytes: number): number {
  return megabytes(120) + 400 * textLength(document) + 3.5 * jpegBytes;
}

export function layoutMemory(document: PrintDocument): number {
  return megabytes(120) + 800 * textLength(document);
}

function textLength({ passages }: PrintDocument): number {
  return passages.reduce((sum, { text }) => sum + text.length, 0);
}
