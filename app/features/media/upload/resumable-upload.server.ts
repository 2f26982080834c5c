import { createHash, randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import type { Selectable } from 'kysely';
import type { Grant } from '~/features/memorials/access.server';
import { isUuid } from '~/features/memorials/custom-url';
import { cleanLine, truncate } from '~/lib/text';
import { timestamp } from '~/lib/time';
import type { Tables } from '~/platform/database/tables';
import type { Platform } from '~/platform/platform.server';
import { diskHasRoom } from '~/platform/storage/disk-space.server';
import { addToAlbum, type Added } from '../add-to-album.server';
import { allowanceOf, allowanceRefusal, diskRefusal, lockAllowance } from '../allowance.server';
import { likelyKind, maxBytes } from '../limits';
import { refusals, type UploadRefusal } from '../upload-refusals';
import { partialFile, removePartialFile, resumables } from './resumable-store.server';

// The bytes travel by the tus protocol. Beginning and finishing are our own requests, so that a file is
// refused before any of it is sent, and so that an answer lost on the way can be asked for again.

export type UploadRow = Selectable<Tables['uploads']>;

export type Begun = { url: string; refusal?: never } | { refusal: UploadRefusal };

export async function beginUpload(
  platform: Platform,
  { memorial }: Grant<'addMedia'>,
  declared: { name: string; type: string; bytes: number },
): Promise<Begun> {
  const { db, config } = platform;
  const file = { ...declared, name: truncate(cleanLine(declared.name.slice(0, 1000)), 200) };
  const kind = likelyKind(file);
  const tooLarge =
    file.bytes > maxBytes[kind] ? refusals.tooLarge(file.name, kind) : await diskRefusal(config, file);
  if (tooLarge) return { refusal: tooLarge };

  const id = randomUUID();
  const refusal = await db.transaction().execute(async (transaction) => {
    await lockAllowance(transaction, memorial.ownerId);
    const noRoom = await allowanceRefusal(transaction, config, memorial.ownerId, file);
    if (noRoom) return noRoom;

    // Unfinished uploads may hold as much again as the allowance. Past that, the stalest make way.
    const unfinished = await transaction
      .selectFrom('uploads')
      .innerJoin('memorials', 'memorials.id', 'uploads.memorial_id')
      .select(['uploads.id', 'bytes'])
      .where('owner_id', '=', memorial.ownerId)
      .where('outcome', 'is', null)
      .orderBy('touched_at', 'desc')
      .execute();
    let room = (await allowanceOf(transaction, config, memorial.ownerId)).total - file.bytes;
    for (const stale of unfinished.filter(({ bytes }) => (room -= bytes) < 0))
      await forgetUpload({ db: transaction, config }, stale);

    await transaction
      .insertInto('uploads')
      .values({
        id,
        memorial_id: memorial.id,
        filename: file.name,
        bytes: file.bytes,
        touched_at: timestamp(),
      })
      .execute();
    return null;
  });
  if (refusal) return { refusal };

  await (await resumables(config)).create(id, file.bytes);
  return { url: `/memorial/${memorial.id}/uploads/${id}` };
}

export async function findUpload(
  { db }: Platform,
  { memorial }: Grant<'addMedia'>,
  id: string,
): Promise<UploadRow | undefined> {
  if (!isUuid(id)) return undefined;
  return db
    .updateTable('uploads')
    .set({ touched_at: timestamp() })
    .where('memorial_id', '=', memorial.id)
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirst();
}

/** Answers HEAD, which says how much has arrived, and PATCH, which adds to it. */
export async function continueUpload(
  { config }: Platform,
  upload: UploadRow,
  request: Request,
): Promise<Response> {
  if (upload.outcome) {
    const bytes = String(upload.bytes);
    return new Response(null, {
      headers: {
        'Tus-Resumable': '1.0.0',
        'Upload-Offset': bytes,
        'Upload-Length': bytes,
        'Cache-Control': 'no-store',
      },
    });
  }
  if (request.method === 'PATCH' && !(await diskHasRoom(config, 0)))
    return new Response('The disk is full.', { status: 507 });
  const response = await (await resumables(config)).server.handleWeb(request);
  return new Response(response.status === 204 || request.method === 'HEAD' ? null : await response.text(), {
    status: response.status,
    headers: response.headers,
  });
}

/** Returns null while part of the file is still missing. */
export async function finishUpload(
  platform: Platform,
  grant: Grant<'addMedia'>,
  upload: UploadRow,
): Promise<Added | null> {
  if (upload.outcome) return JSON.parse(upload.outcome) as Added;
  const path = partialFile(platform.config, upload.id);
  if ((await stat(path).catch(() => null))?.size !== upload.bytes) return null;

  const hash = createHash('sha256');
  await pipeline(createReadStream(path), hash);
  const file = {
    name: upload.filename,
    path,
    bytes: upload.bytes,
    sha256: hash.digest('hex'),
    cutShort: false,
  };
  const outcome = await addToAlbum(platform, grant, file);
  await platform.db
    .updateTable('uploads')
    .set({ outcome: JSON.stringify(outcome) })
    .where('id', '=', upload.id)
    .where('outcome', 'is', null)
    .execute();
  await removePartialFile(platform.config, upload.id);
  return outcome;
}

export async function forgetUpload(
  { db, config }: Pick<Platform, 'db' | 'config'>,
  { id }: Pick<UploadRow, 'id'>,
): Promise<void> {
  await db.deleteFrom('uploads').where('id', '=', id).execute();
  await removePartialFile(config, id);
}
