import { t } from '@lingui/core/macro';
import { keepFile, readKeptFiles, forgetKeptFiles } from '~/lib/browser/kept-files';

// A recording is written to the device a second at a time, and stays there until the server has it or it is
// discarded. Its id is the start of its chunks' keys.

export interface KeptRecording {
  id: string;
  file: File;
}

/** Those that this page is uploading, which must not be offered a second time. */
const beingSent = new Set<string>();

/** `keptAs` names the form that it is for. */
export function newRecordingId(keptAs: string): string {
  return `recording.${keptAs}.${Date.now()}.`;
}

export function keepChunk(recordingId: string, index: number, chunk: Blob): Promise<void> {
  return keepFile(recordingId + String(index).padStart(5, '0'), chunk);
}

/** The oldest that an earlier visit left. */
export async function findKeptRecording(keptAs: string): Promise<KeptRecording | null> {
  const chunks = (await readKeptFiles(`recording.${keptAs}.`)).map(({ key, file }) => ({
    id: key.replace(/\d+$/, ''),
    file,
  }));
  const id = chunks.find((chunk) => !beingSent.has(chunk.id))?.id;
  return id
    ? { id, file: joinChunks(chunks.filter((chunk) => chunk.id === id).map(({ file }) => file)) }
    : null;
}

/** Sets it aside. The function that is returned erases it, or lets it be offered again. */
export function releaseRecording(id: string): (erase: boolean) => void {
  beingSent.add(id);
  return (erase) => {
    if (erase) void forgetKeptFiles(id);
    else beingSent.delete(id);
  };
}

export function joinChunks(chunks: Blob[]): File {
  if (chunks[0] instanceof File) return chunks[0];
  const type = chunks[0]?.type.split(';')[0] ?? '';
  if (type.startsWith('video/'))
    return new File(
      chunks,
      `${t({ message: `video`, context: 'file name', comment: 'A file name, without its extension' })}.${type.endsWith('mp4') ? 'mp4' : 'webm'}`,
      { type },
    );
  const extension = type.endsWith('mp4') ? 'm4a' : type.endsWith('ogg') ? 'ogg' : 'webm';
  return new File(
    chunks,
    `${t({ message: `recording`, context: 'file name', comment: 'A file name, without its extension' })}.${extension}`,
    { type },
  );
}
