import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { ReadableStream } from 'node:stream/web';
import { t } from '@lingui/core/macro';
import { Busboy } from '@fastify/busboy';
import { maxFileBytes, tooLargeMessage } from './limits';
import { busy, refusal, type Refusal } from './refusal';

/** A browser that is cut off while sending shows a network error, so a file that is too large is read this far. */
const maxBodyBytes = 5 * maxFileBytes;
const maxHeldBytes = 3 * maxFileBytes;
/** Of every file that this process is holding. */
let heldBytes = 0;

/**
 * Holds a form's file in memory while `work` runs. Other uploads go to a scratch folder, but this one has families'
 * names and addresses in it, which must never reach a disk.
 */
export async function holdFile<Result>(
  request: Request,
  work: (bytes: Buffer, fields: FormData) => Promise<Result>,
): Promise<Result | Refusal> {
  const upload: Upload = { fields: new FormData(), chunks: [], held: 0, refused: null };
  try {
    await receive(request, upload).catch(() => {
      upload.refused ??= refusal(t`The file did not arrive whole. Please try again.`);
    });
    return upload.refused ?? (await work(Buffer.concat(upload.chunks.splice(0)), upload.fields));
  } finally {
    heldBytes -= upload.held;
  }
}

interface Upload {
  fields: FormData;
  chunks: Buffer[];
  held: number;
  refused: Refusal | null;
}

async function receive(request: Request, upload: Upload): Promise<void> {
  const parser = new Busboy({
    headers: { 'content-type': request.headers.get('content-type') ?? '' },
    limits: { files: 1, fileSize: maxFileBytes, fields: 20, fieldSize: 1024 },
  });
  // Worded here, since a stream's events can run outside the request and its language.
  const tooLarge = refusal(tooLargeMessage(), { status: 413 });
  const tooBusy = busy();
  const names: string[] = [];
  let isOpen = true;
  parser.on('field', (name, value) => {
    upload.fields.append(name, value);
  });
  parser.on('file', (_field, stream, name) => {
    names.push(name);
    stream.on('limit', () => (upload.refused = tooLarge));
    stream.on('error', (error) => parser.destroy(error));
    stream.on('data', (chunk: Buffer) => {
      if (heldBytes + chunk.length > maxHeldBytes) upload.refused ??= tooBusy;
      if (upload.refused || !isOpen) return;
      upload.chunks.push(chunk);
      upload.held += chunk.length;
      heldBytes += chunk.length;
    });
  });
  try {
    await pipeline(Readable.fromWeb(request.body as ReadableStream), capBody, parser);
  } finally {
    isOpen = false;
  }
  if (!names.some(Boolean) && upload.held === 0) upload.refused ??= refusal(t`Please choose a CSV file.`);
}

async function* capBody(chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  let bytes = 0;
  for await (const chunk of chunks) {
    bytes += chunk.length;
    if (bytes > maxBodyBytes) throw new RangeError('The body is too large.');
    yield chunk;
  }
}
