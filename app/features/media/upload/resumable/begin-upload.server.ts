import { t } from '@lingui/core/macro';
import { randomUUID } from 'node:crypto';
import { href } from 'react-router';
import type { Grant } from '~/features/memorials/access/authorize.server';
import type { Phase } from '~/features/memorials/memorial';
import { allOwnedMemorials } from '~/features/memorials/queries/list-memorials.server';
import { isUuid } from '~/features/memorials/urls/custom-url';
import { timestamp } from '~/lib/dates/time';
import { cleanLine, truncate } from '~/lib/text';
import type { Config } from '~/platform/config.server';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import { diskHasRoom } from '~/platform/storage/disk-space.server';
import { likelyKind, megabyte } from '../../limits';
import { recordingProblem } from '../../recording/recording-limits';
import {
  allowanceOf,
  allowanceRejection,
  diskSpaceRejection,
  lockAllowance,
} from '../../storage/storage-allowance.server';
import { zipRejections } from '../../zip/zip-messages';
import { oversizeRejection } from '../oversize-rejection';
import { uploadRejections, type UploadRejection } from '../upload-rejections';
import { deleteUpload, type UploadRow } from './upload-parts.server';

// The bytes are sent with the tus protocol. Beginning and finishing are our own requests, so that a file can
// be rejected before any of it is sent, and so that a lost response can be requested again.

export type BeginUploadResult = { url: string; refusal?: never } | { refusal: UploadRejection };

/** An upload for the album takes the first. One for a memory takes the second, and its URLs end in `?memory`. */
export type UploadGrant = Grant<'addMedia'> | Grant<'write'>;

interface DeclaredFile {
  name: string;
  type: string;
  bytes: number;
}

/** What visitors' unfinished uploads may hold on one memorial. */
const visitorBudget = 200 * megabyte;

export async function beginUpload(
  platform: Platform,
  grant: UploadGrant,
  purpose: UploadRow['purpose'],
  declared: DeclaredFile,
): Promise<BeginUploadResult> {
  const { db, config } = platform;
  const { memorial } = grant;
  const counted = grant.can('addMedia');
  const file = { ...declared, name: truncate(cleanLine(declared.name.slice(0, 1000)), 200) };
  const tooLarge =
    sizeRejection(file, purpose, counted, grant.memorial.phase) ?? (await diskRejection(config, file));
  if (tooLarge) return { refusal: tooLarge };

  const id = randomUUID();
  const refusal = await db.transaction().execute(async (transaction) => {
    await lockAllowance(transaction, memorial.ownerId);
    const noRoom = counted && (await roomRejection(transaction, config, memorial.ownerId, file));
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

/** A zip is never joined, and the disk is checked again for each file in it. So it needs room only for its parts. */
async function diskRejection(config: Config, file: DeclaredFile): Promise<UploadRejection | null> {
  if (likelyKind(file) !== 'zip') return diskSpaceRejection(config, file);
  return (await diskHasRoom(config, file.bytes)) ? null : uploadRejections.diskFull(file.name);
}

/** Much of a zip may be in the album already, so it need only fit the budget for unfinished uploads. */
async function roomRejection(
  db: Database,
  config: Config,
  ownerId: string,
  file: DeclaredFile,
): Promise<UploadRejection | null> {
  if (likelyKind(file) !== 'zip') return allowanceRejection(db, config, ownerId, file);
  const { total, isGuest } = await allowanceOf(db, config, ownerId);
  return file.bytes > total ? zipRejections.pastAllowance(file.name, total, isGuest) : null;
}

function sizeRejection(
  file: DeclaredFile,
  purpose: UploadRow['purpose'],
  isFamily: boolean,
  phase: Phase,
): UploadRejection | null {
  if (purpose === 'album') return oversizeRejection(file);
  const kind = likelyKind(file);
  if (kind === 'zip') return zipRejections.onMemory(file.name, phase);
  const description = recordingProblem(kind === 'audio' ? kind : 'video', isFamily, file);
  return description ? { title: t`File too large`, description } : null;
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
