import { plural, t } from '@lingui/core/macro';
import { createHash } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { ReadableStream } from 'node:stream/web';
import { Busboy, type BusboyFileStream, type BusboyInstance } from '@fastify/busboy';
import { cleanLine, truncate } from '~/lib/text';
import type { Config } from '~/platform/config.server';
import { inTurnsOf, nextTurnOf } from '~/platform/heavy-work/take-turns.server';
import { withScratchFolder } from '~/platform/storage/scratch.server';

export interface ReceivedFile {
  /** The sender's file name, for use in messages. */
  name: string;
  /** The form's field, if it came in a form. */
  field?: string;
  path: string;
  bytes: number;
  sha256: string;
  /** The file exceeded the size limit and was truncated. */
  cutShort: boolean;
  /** When it was taken, as YYYY-MM-DDTHH:mm:ss, according to a file that came beside it in a zip. */
  sideFileTime?: string | undefined;
  /** Otherwise `sideFileTime` is by the wall clock, as a downloaded copy gives it. */
  sideFileInUtc?: boolean;
}

interface Limits {
  /** Groups take turns at being read. It is the memorial's id wherever there is one. */
  group?: string;
  fileBytes: number;
  files: number;
  totalBytes?: number;
  /** Keeps the text fields as they arrive, so the caller has them even when a file is refused. */
  fields?: { into: FormData; bytes: number };
  /** Called as each file begins. Returning a message aborts the upload with that message. */
  refuseFile?: (index: number, field: string) => string | null;
  /** Gives the message to abort with when a file exceeds `fileBytes`. Without it, the file is truncated. */
  refuseLarge?: (name: string) => string;
}

export class UnreadableUploadError extends Error {}

/** Streams a multipart form's files to disk, where they stay until `work` ends. */
export async function receiveFiles<T>(
  config: Config,
  request: Request,
  limits: Limits,
  work: (files: ReceivedFile[]) => Promise<T>,
): Promise<T> {
  const { group = 'other' } = limits;
  await nextTurnOf(group);
  return withScratchFolder(config, async (folder) => {
    return work(await readParts(request, folder, group, limits));
  });
}

async function readParts(
  request: Request,
  folder: string,
  group: string,
  limits: Limits,
): Promise<ReceivedFile[]> {
  const parser = parserFor(request.headers.get('content-type') ?? '', limits);
  if (!request.body || !parser) throw new UnreadableUploadError(t`No file was sent.`);

  const stop = new AbortController();
  // The body and each file add an abort listener, and Node warns when there are more than ten.
  setMaxListeners(limits.files + 1, stop.signal);
  const saving: Promise<ReceivedFile>[] = [];
  let diskFault: unknown;
  parser.on('filesLimit', () => {
    stop.abort(
      new UnreadableUploadError(
        plural({ count: limits.files }, { other: `Please send up to # files at a time.` }),
      ),
    );
  });
  parser.on('field', (name, value) => limits.fields?.into.append(name, value));
  parser.on('file', (field, stream, filename) => {
    const saved = save(stream, filename, join(folder, String(saving.length)), stop.signal).then((file) => ({
      ...file,
      field,
    }));
    saving.push(saved);
    saved.catch((error: unknown) => {
      if ((error as NodeJS.ErrnoException).syscall) diskFault = error;
      stop.abort();
    });

    const { refuseFile, refuseLarge } = limits;
    const refuse = (reason: string | null | undefined): void => {
      if (reason) stop.abort(new UnreadableUploadError(reason));
    };
    const reason = refuseFile?.(saving.length - 1, field);
    // A nameless part is a file input with nothing chosen, unless it turns out to have bytes.
    if (filename) refuse(reason);
    else if (reason) stream.once('data', refuse.bind(null, reason));
    stream.once('limit', () => {
      refuse(refuseLarge?.(nameOf(filename)));
    });
  });

  try {
    const body = Readable.fromWeb(request.body as ReadableStream);
    const cap = capAt(limits.totalBytes ?? limits.fileBytes * (limits.files + 1));
    await pipeline(body, inTurnsOf(group)<Buffer>, cap, parser, { signal: stop.signal });
    const files = await Promise.all(saving);
    stop.signal.throwIfAborted();
    // A file input with nothing chosen sends one nameless, empty part.
    return files.filter((file) => file.name || file.bytes > 0);
  } catch (error) {
    stop.abort();
    await Promise.allSettled(saving);
    if (diskFault instanceof Error) throw diskFault;
    const known = [error, stop.signal.reason].find((reason) => reason instanceof UnreadableUploadError);
    throw known ?? new UnreadableUploadError(t`The upload was cut off. Please try again.`);
  }
}

function parserFor(type: string, limits: Limits): BusboyInstance | null {
  if (!/^multipart\/form-data;/i.test(type)) return null;
  try {
    return new Busboy({
      headers: { 'content-type': type },
      limits: {
        fileSize: limits.fileBytes,
        files: limits.files,
        fields: 10,
        fieldSize: limits.fields?.bytes ?? 1024,
      },
    });
  } catch {
    // The multipart boundary is missing or invalid.
    return null;
  }
}

async function save(
  stream: BusboyFileStream,
  filename: string | undefined,
  path: string,
  signal: AbortSignal,
): Promise<ReceivedFile> {
  const hash = createHash('sha256');
  const file = createWriteStream(path, { mode: 0o600 });
  await pipeline(
    stream,
    async function* (chunks: AsyncIterable<Buffer>) {
      for await (const chunk of chunks) {
        hash.update(chunk);
        yield chunk;
      }
    },
    file,
    { signal },
  ).finally(async () => {
    // An aborted pipeline rejects while its file may still be being created, which would race the folder's removal.
    if (!file.closed) await new Promise<void>((resolve) => file.destroy().once('close', resolve));
  });
  const name = nameOf(filename);
  return { name, path, bytes: file.bytesWritten, sha256: hash.digest('hex'), cutShort: stream.truncated };
}

export function nameOf(filename: string | undefined): string {
  return truncate(cleanLine(filename ?? ''), 200);
}

function capAt(maxBytes: number): (chunks: AsyncIterable<Buffer>) => AsyncIterable<Buffer> {
  return async function* (chunks) {
    let bytes = 0;
    for await (const chunk of chunks) {
      bytes += chunk.length;
      if (bytes > maxBytes) throw new UnreadableUploadError(t`That is too much to send at once.`);
      yield chunk;
    }
  };
}
