import { randomUUID } from 'node:crypto';
import { href } from 'react-router';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { allOwnedMemorials } from '~/features/memorials/queries/list-memorials.server';
import { isUuid } from '~/features/memorials/urls/custom-url';
import { timestamp } from '~/lib/dates/time';
import { cleanLine, truncate } from '~/lib/text';
import type { Platform } from '~/platform/platform.server';
import { likelyKind, maxBytes, megabyte } from '../../limits';
import { recordingProblem } from '../../recording/recording-limits';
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

/** An upload for the album takes the first. One for a memory takes the second, and its URLs end in `?memory`. */
export type UploadGrant = Grant<'addMedia'> | Grant<'write'>;

/** What visitors' unfinished uploads may hold on one memorial. */
const visitorBudget = 200 * megabyte;

export async function beginUpload(
  platform: Platform,
  grant: UploadGrant,
  purpose: UploadRow['purpose'],
  declared: { name: string; type: string; bytes: number },
): Promise<BeginUploadResult> {
  const { db, config } = platform;
  const { memorial } = grant;
  const counted = grant.can('addMedia');
  const file = { ...declared, name: truncate(cleanLine(declared.name.slice(0, 1000)), 200) };
  const tooLarge = sizeRejection(file, purpose, counted) ?? (await diskSpaceRejection(config, file));
  if (tooLarge) return { refusal: tooLarge };

  const id = randomUUID();
  const refusal = await db.transaction().execute(async (transaction) => {
    await lockAllowance(transaction, memorial.ownerId);
    const noRoom = counted && (await allowanceRejection(transaction, config, memorial.ownerId, file));
    if (noRoom) return noRoom;

    // Unfinished uploads have a budget of their own, equal to the allowance. When it is exceeded, the least
    // recently used ones are deleted. Visitors have another, so they can never push out the family's.
    const unfinished = await allOwnedMemorials(transaction, memorial.ownerId)
      .innerJoin('uploads', 'uploads.memorial_id', 'memorials.id')
      .select(['uploads.id', 'bytes'])
      .where('outcome', 'is', null)
      .where((eb) => eb.and(counted ? { counted: 1 } : { counted: 0, memorial_id: memorial.id }))
      .orderBy('touched_at', 'desc')
      .execute();
    const budget = counted ? (await allowanceOf(transaction, config, memorial.ownerId)).total : visitorBudget;
    let room = budget - file.bytes;
    for (const stale of unfinished.filter(({ bytes }) => (room -= bytes) < 0))
      await deleteUpload(transaction, stale);

    await transaction
      .insertInto('uploads')
      .values({
        id,
        memorial_id: memorial.id,
        filename: file.name,
        bytes: file.bytes,
        purpose,
        counted: counted ? 1 : 0,
        touched_at: timestamp(),
      })
      .execute();
    return null;
  });
  if (refusal) return { refusal };
  const path = href('/memorial/:id/uploads/:uploadId', { id: memorial.id, uploadId: id });
  return { url: purpose === 'memory' ? `${path}?memory` : path };
}

function sizeRejection(
  file: { name: string; type: string; bytes: number },
  purpose: UploadRow['purpose'],
  isFamily: boolean,
): UploadRejection | null {
  const kind = likelyKind(file);
  if (purpose === 'album')
    return file.bytes > maxBytes[kind] ? uploadRejections.tooLarge(file.name, kind) : null;
  const description = recordingProblem(kind === 'audio' ? kind : 'video', isFamily, file);
  return description ? { title: 'File too large', description } : null;
}

export async function findUpload(
  { db }: Platform,
  { memorial }: UploadGrant,
  purpose: UploadRow['purpose'],
  id: string,
): Promise<UploadRow | undefined> {
  if (!isUuid(id)) return undefined;
  return db
    .updateTable('uploads')
    .set({ touched_at: timestamp() })
    .where((eb) => eb.and({ memorial_id: memorial.id, id, purpose }))
    .returningAll()
    .executeTakeFirst();
}
