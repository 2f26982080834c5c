import { createHash } from 'node:crypto';
import { addAbortSignal, Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { MissingFileError, type FileStore } from '~/platform/storage/file-store.server';
import type { FileFault, FileRecord } from '../backup-format.server';
import { trackProgress, type Progress } from '../progress';

/**
 * Error codes that concern a single file. Any other error means that the whole store failed, and is thrown.
 */
const unreadableFileCodes = ['EIO', 'EACCES', 'EISDIR'];

/**
 * Reads a stored file and returns its fault, or null if it is intact. `consume` is given as much of it as can
 * be read, since a photo with one changed byte is still worth keeping.
 */
export async function verifyStoredFile(
  store: FileStore,
  { key, sha256 }: FileRecord,
  progress: Progress,
  consume: (content: AsyncIterable<Buffer>) => Promise<unknown> = drain,
): Promise<FileFault | null> {
  const faults: FileFault[] = [];
  const recordFault = (error: unknown): undefined => {
    if (error instanceof MissingFileError) faults.push({ key, problem: 'missing' });
    else if (unreadableFileCodes.includes((error as NodeJS.ErrnoException).code ?? ''))
      faults.push({ key, problem: 'unreadable' });
    else throw error;
  };

  progress.advance(0);
  const stream = await store.read(key).catch(recordFault);
  if (!stream) return faults[0] ?? null;
  const hash = createHash('sha256');
  const content = async function* (): AsyncGenerator<Buffer> {
    try {
      for await (const chunk of trackProgress(addAbortSignal(progress.signal, stream), progress)) {
        hash.update(chunk);
        yield chunk;
      }
    } catch (error) {
      recordFault(error);
    }
  };
  try {
    await consume(content());
  } finally {
    stream.destroy();
  }
  return faults[0] ?? (hash.digest('hex') === sha256 ? null : { key, problem: 'altered' });
}

export function drain(content: AsyncIterable<Buffer>): Promise<void> {
  return pipeline(content, new Writable({ write: (_chunk, _encoding, done) => done() }));
}
