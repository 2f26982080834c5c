import { open, type FileHandle } from 'node:fs/promises';
import type { Demuxer } from '~/platform/ffmpeg.server';
import { readMp4Boxes, type TrackEdit } from './read-mp4-boxes.server';

/** Facts about a container file that mediabunny does not report. */
export interface Container {
  cutShort: boolean;
  /** By track id. */
  edits: Map<number, TrackEdit>;
}

const longestOggPage = 65_307;
const asfFileProperties = 'a1dcab8c47a9cf11';

export async function readContainer(path: string, demuxer: Demuxer): Promise<Container> {
  const file = await open(path);
  try {
    const { size } = await file.stat();
    if (demuxer === 'mov') return await readMp4Boxes(file, size);
    const cutShort = await (demuxer === 'ogg' ? oggIsTruncated : isShorterThanDeclared)(file, size);
    return { cutShort, edits: new Map() };
  } finally {
    await file.close();
  }
}

async function isShorterThanDeclared(file: FileHandle, size: number): Promise<boolean> {
  const { buffer } = await file.read(Buffer.alloc(16_384), 0, 16_384, 0);
  const declared = declaredBytes(buffer);
  // A streaming recorder that cannot rewrite its header leaves a huge placeholder as the length.
  return declared < 0x7fff0000 && declared > size + 64;
}

/** The length in the header of a WAV, AVI, AIFF, WMV or WMA file, or else zero. */
function declaredBytes(start: Buffer): number {
  const magic = start.toString('latin1', 0, 4);
  if (magic === 'RIFF') return start.readUInt32LE(4);
  if (magic === 'FORM') return start.readUInt32BE(4);
  const properties = magic === '0&\xb2u' ? start.subarray(0, -44).indexOf(asfFileProperties, 'hex') : -1;
  return properties < 0 ? 0 : start.readUInt32LE(properties + 40);
}

/** Ogg declares no total length, so check that its last page is complete. */
async function oggIsTruncated(file: FileHandle, size: number): Promise<boolean> {
  const length = Math.min(size, longestOggPage);
  const { buffer } = await file.read(Buffer.alloc(length), 0, length, size - length);
  const page = buffer.subarray(Math.max(0, buffer.lastIndexOf('OggS\0')));
  const segments = page[26] ?? 0;
  const body = page.subarray(27, 27 + segments).reduce((sum, bytes) => sum + bytes, 0);
  return 27 + segments + body > page.length;
}
