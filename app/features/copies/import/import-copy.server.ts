import { lockAllowance } from '~/features/media/allowance.server';
import type { ReceivedFile } from '~/features/media/receive-files.server';
import { sha256 } from '~/lib/token.server';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import { checkCopy, itemsOf, type CheckedCopy } from './check-copy';
import { checkAllowance, checkRoom } from './check-room.server';
import { withZip, type Zip } from './open-zip.server';
import { readCopies } from './read-copies.server';
import { recordCopy, type StagedItems } from './record-copy.server';
import { reasons, RefusedCopy } from './refusals';
import { entryName, stageItem } from './stage-item.server';

interface Arrival {
  id: string;
  folder: string;
  copy: CheckedCopy;
}

export interface Imported {
  ids: string[];
  /** How many drafts were skipped. An account's export includes them, but they are not imported. */
  drafts: number;
}

/**
 * Idempotent: the new memorials' ids are derived from `formKey`, so a repeated request finds that they exist.
 */
export function importCopy(
  platform: Platform,
  ownerId: string,
  file: ReceivedFile,
  formKey: string,
): Promise<Imported> {
  return withZip(file.path, async (zip) => {
    const arrivals = (await readCopies(zip)).map(({ folder, copy }): Arrival => ({
      id: idFrom([platform.secret, ownerId, formKey, file.sha256, folder]),
      folder,
      copy: checkCopy(copy, new Date()),
    }));
    if (!(await haveArrived(platform.db, arrivals))) {
      for (const arrival of arrivals) checkListedSizes(zip, arrival);
      await bringIn(platform, ownerId, zip, arrivals);
    }
    const drafts = zip.names.filter((name) => name.endsWith('/draft.json')).length;
    return { ids: arrivals.map(({ id }) => id), drafts };
  });
}

/**
 * Every file is staged first, with a job queued to remove it, and then one transaction writes every row. So
 * no one sees a partial import, and a crash leaves only files that are already queued for removal.
 */
async function bringIn(platform: Platform, ownerId: string, zip: Zip, arrivals: Arrival[]): Promise<void> {
  const items = arrivals.flatMap(({ copy }) => itemsOf(copy));
  await checkRoom(platform, ownerId, items);

  const staged: StagedItems = new Map();
  let recorded = false;
  try {
    for (const { folder, copy } of arrivals)
      for (const item of itemsOf(copy)) staged.set(item, await stageItem(platform, zip, folder, item));
    recorded = await platform.db.transaction().execute(async (transaction) => {
      await lockAllowance(transaction, ownerId);
      if (await haveArrived(transaction, arrivals)) return false;
      await checkAllowance(transaction, platform.config, ownerId, items);
      for (const { id, copy } of arrivals) await recordCopy({ transaction, id, staged }, ownerId, copy);
      return true;
    });
  } finally {
    if (!recorded) for (const media of staged.values()) await media.staged.abandon();
  }
}

function checkListedSizes(zip: Zip, { folder, copy }: Arrival): void {
  for (const file of itemsOf(copy).flatMap(({ files }) => files)) {
    const name = entryName(folder, file);
    if (zip.sizeOf(name) !== file.bytes) throw new RefusedCopy(reasons.changed(name));
  }
}

async function haveArrived(db: Database, arrivals: Arrival[]): Promise<boolean> {
  const ids = arrivals.map(({ id }) => id);
  return Boolean(await db.selectFrom('memorials').select('id').where('id', 'in', ids).executeTakeFirst());
}

function idFrom(parts: unknown[]): string {
  return sha256(JSON.stringify(parts)).replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
}
