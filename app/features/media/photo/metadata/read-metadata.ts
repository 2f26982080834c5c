import type { Metadata } from 'sharp';
import type { PhotoFormat } from '../sniff-format';
import { Exif } from './exif';
import { pngChunk } from './png-chunk';
import { findXmpPacket } from './xmp';

export interface PhotoMetadata {
  exif: Exif;
  xmp: string;
}

/** Adds what sharp does not report: a TIFF's EXIF, a GIF's XMP, and either one when it follows a PNG's pixels. */
export function readMetadata(
  file: Buffer,
  format: PhotoFormat,
  reported: Pick<Metadata, 'exif' | 'xmp'>,
): PhotoMetadata {
  const exif = format === 'tiff' ? file : format === 'png' ? pngChunk(file, 'eXIf') : undefined;
  const xmp = reported.xmp ?? (['gif', 'png', 'tiff'].includes(format) ? findXmpPacket(file) : undefined);
  return { exif: new Exif(exif ?? reported.exif), xmp: xmp?.toString() ?? '' };
}
