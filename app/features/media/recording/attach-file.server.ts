import type { Updateable } from 'kysely';
import { lockMemorial } from '~/features/memorials/lock-memorial.server';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';
import { enqueue } from '~/platform/jobs/job.server';
import type { Platform } from '~/platform/platform.server';
import type { MediaRow } from '../media-item-from-row.server';
import { unfilteredMedia } from '../queries/visible-media.server';
import { removeFilesJob, stageFiles, type NewFile } from '../storage/stored-files.server';

type Recording = Pick<MediaRow, 'id' | 'memorial_id'>;
type Columns = Updateable<Tables['media']>;

interface AttachOptions {
  /** Only for a poster. A page may be in the middle of playing any other file. */
  replaces?: boolean;
  /** Asked under the memorial's lock. */
  unless?: (current: MediaRow) => boolean;
}

/** Adds a file to a recording, unless that has been removed meanwhile. By default a variant that exists is kept. */
export async function attachFile(
  platform: Platform,
  media: Recording,
  file: NewFile,
  columns: Columns,
  { replaces, unless }: AttachOptions = {},
): Promise<void> {
  const staged = await stageFiles(platform, [file]);
  const isAttached = await withLockedRecording(platform.db, media, async (transaction, current) => {
    if (unless?.(current)) return false;
    if (replaces) await removeVariant(transaction, media.id, file.variant);
    await transaction.updateTable('media').set(columns).where('id', '=', media.id).execute();
    await staged.insertRows(transaction, media.id);
    return true;
  });
  if (!isAttached) await staged.abandon();
}

/** Does nothing if the recording has been removed meanwhile. */
export async function updateRecording(
  db: Database,
  media: Recording,
  columnsFor: (current: MediaRow) => Columns,
): Promise<void> {
  await withLockedRecording(db, media, (transaction, current) =>
    transaction.updateTable('media').set(columnsFor(current)).where('id', '=', media.id).execute(),
  );
}

/** Such as `converted.mp4`, or `converted-2.mp4` if that is taken, since a URL must always give the same bytes. */
export async function unusedVariant(
  db: Database,
  mediaId: string,
  stem: string,
  extension: string,
): Promise<string> {
  const stored = await db.selectFrom('files').select('variant').where('media_id', '=', mediaId).execute();
  const earlier = stored.filter(({ variant }) => variant.startsWith(stem)).length;
  return earlier === 0 ? stem + extension : `${stem}-${earlier + 1}${extension}`;
}

function withLockedRecording<T>(
  db: Database,
  { id, memorial_id }: Recording,
  change: (transaction: Database, current: MediaRow) => Promise<T>,
): Promise<T | undefined> {
  return db.transaction().execute(async (transaction) => {
    const locked = await lockMemorial(transaction, memorial_id);
    const current = await unfilteredMedia(transaction).selectAll().where('id', '=', id).executeTakeFirst();
    return locked && current ? change(transaction, current) : undefined;
  });
}

async function removeVariant(transaction: Database, mediaId: string, variant: string): Promise<void> {
  const removed = await transaction
    .deleteFrom('files')
    .where((eb) => eb.and({ media_id: mediaId, variant }))
    .returning('key')
    .executeTakeFirst();
  if (removed) await enqueue(transaction, removeFilesJob, [removed.key]);
}
