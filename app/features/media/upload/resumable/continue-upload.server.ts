import { t } from '@lingui/core/macro';
import { createReadStream } from 'node:fs';
import { stat, writeFile } from 'node:fs/promises';
import { inTurnsOf } from '~/platform/heavy-work/take-turns.server';
import { enqueue } from '~/platform/jobs/job.server';
import type { Platform } from '~/platform/platform.server';
import { diskHasRoom, isDiskFull } from '~/platform/storage/disk-space.server';
import { newFileKey } from '~/platform/storage/file-store.server';
import { withScratchFile } from '~/platform/storage/scratch.server';
import { megabyte } from '../../limits';
import { partKeysOf, removePartsJob, type UploadRow } from './upload-parts.server';

const maxPartBytes = 64 * megabyte;
/** The largest file needs 128 parts, and one more for each dropped connection. */
const maxParts = 2000;

/** The core of the tus protocol: HEAD says how much has arrived, and PATCH adds to it. */
export async function continueUpload(
  platform: Platform,
  upload: UploadRow,
  request: Request,
): Promise<Response> {
  if (request.method === 'HEAD') return progress(200, upload);
  if (request.headers.get('content-type') !== 'application/offset+octet-stream')
    return errorResponse(415, t`A part must be sent as application/offset+octet-stream.`);
  if (request.headers.get('upload-offset') !== String(upload.received)) return offsetMismatch();

  const room =
    partKeysOf(upload).length < maxParts ? Math.min(upload.bytes - upload.received, maxPartBytes) : 0;
  const declared = Number(request.headers.get('content-length')) || 0;
  if (declared > room) return tooLarge();
  if (!(await diskHasRoom(platform.config, declared))) return diskFull();

  try {
    return await withScratchFile(platform.config, async (path) => {
      const chunks = inTurnsOf(upload.memorial_id)(readUntilDisconnect(request, room));
      await writeFile(path, chunks, { mode: 0o600 });
      const { size } = await stat(path);
      if (size > room) return tooLarge();
      if (size > 0 && !(await addPart(platform, upload, path, size))) return offsetMismatch();
      return progress(204, { ...upload, received: upload.received + size });
    });
  } catch (error) {
    if (!isDiskFull(error)) throw error;
    return diskFull();
  }
}

/**
 * Yields the request body, ending without an error if the connection drops so that the bytes received are
 * kept. Stops after the first chunk that goes past `limit`.
 */
async function* readUntilDisconnect({ body }: Request, limit: number): AsyncIterable<Uint8Array> {
  const reader = body?.getReader();
  for (let bytes = 0; bytes <= limit;) {
    const next = await reader?.read().catch(() => undefined);
    if (!next?.value) return;
    bytes += next.value.length;
    yield next.value;
  }
}

/** Returns false if another request, in any process, has already added a part at the same offset. */
async function addPart(
  { db, uploadParts }: Platform,
  upload: UploadRow,
  path: string,
  bytes: number,
): Promise<boolean> {
  const key = newFileKey();
  await uploadParts.put(key, createReadStream(path));
  const added = await db
    .updateTable('uploads')
    .set({ received: upload.received + bytes, parts: JSON.stringify([...partKeysOf(upload), key]) })
    .where('id', '=', upload.id)
    .where('received', '=', upload.received)
    .returning('id')
    .executeTakeFirst();
  if (!added) await enqueue(db, removePartsJob, [key]);
  return Boolean(added);
}

function progress(status: number, { received, bytes }: UploadRow): Response {
  const headers = {
    'Tus-Resumable': '1.0.0',
    'Upload-Offset': String(received),
    'Upload-Length': String(bytes),
    'Cache-Control': 'no-store',
  };
  return new Response(null, { status, headers });
}

const offsetMismatch = (): Response =>
  errorResponse(409, t`That part does not begin where the last one ended.`);
const tooLarge = (): Response => errorResponse(413, t`That part is larger than this upload has room for.`);
const diskFull = (): Response => errorResponse(507, t`The disk is full.`);

function errorResponse(status: number, message: string): Response {
  return Response.json({ message }, { status, headers: { 'Tus-Resumable': '1.0.0' } });
}
