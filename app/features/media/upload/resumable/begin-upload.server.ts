import { randomUUID } from 'node:crypto';
import { href } from 'react-router';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { allOwnedMemorials } from '~/features/memorials/queries/list-memorials.server';
import { isUuid } from '~/features/memorials/urls/custom-url';
import { timestamp } from '~/lib/dates/time';
import { cleanLine, truncate } from '~/lib/text';
import type { Platform } from '~/platform/platform.server';
import { likelyKind, maxBytes } from '../../limits';
import {
  allowanceOf,
  allowanceRejection,
  diskSpaceRejection,
  lockAllowance,
} from '../../storage/storage-allowance.server';
import { uploadRejections, type UploadRejection } from '../upload-rejections';
import { deleteUpload, type UploadRow } from './upload-parts.server';

// The bytes are sent with the tus protocol. Beginning and finishing are our own requests, so that a file can
// be rejected before any of it is sent, and so that a lost response can be requested again.

export type BeginUploadResult = { url: string; refusal?: never } | { refusal: UploadRejection };

export async function beginUpload(
  platform: Platform,
  { memorial }: Grant<'addMedia'>,
  declared: { name: string; type: string; bytes: number },
): Promise<BeginUploadResult> {
  const { db, config } = platform;
  const file = { ...declared, name: truncate(cleanLine(declared.name.slice(0, 1000)), 200) };
  const kind = likelyKind(file);
  const tooLarge =
    file.bytes > maxBytes[kind]
      ? uploadRejections.tooLarge(file.name, kind)
      : await diskSpaceRejection(config, file);
  if (tooLarge) return { refusal: tooLarge };

  const id = randomUUID();
  const refusal = await db.transaction().execute(async (transaction) => {
    await lockAllowance(transaction, memorial.ownerId);
    const noRoom = await allowanceRejection(transaction, config, memorial.ownerId, file);
    if (noRoom) return noRoom;

    // Unfinished uploads have a budget of their own, equal to the allowance. When it is exceeded, the least
    // recently used ones are deleted.
    const unfinished = await allOwnedMemorials(transaction, memorial.ownerId)
      .innerJoin('uploads', 'uploads.memorial_id', 'memorials.id')
      .select(['uploads.id', 'bytes'])
      .where('outcome', 'is', null)
      .orderBy('touched_at', 'desc')
      .execute();
    let room = (await allowanceOf(transaction, config, memorial.ownerId)).total - file.bytes;
    for (const stale of unfinished.filter(({ bytes }) => (room -= bytes) < 0))
      await deleteUpload(transaction, stale);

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

  return { url: href('/memorial/:id/uploads/:uploadId', { id: memorial.id, uploadId: id }) };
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
