import { randomUUID } from 'node:crypto';
import type { Insertable } from 'kysely';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { changeMemorialIfPresent } from '~/features/memorials/change-memorial.server';
import type { LockedMemorial, MemorialRow } from '~/features/memorials/fields/memorial-row.server';
import { timestamp } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';
import { enqueue } from '~/platform/jobs/job.server';
import type { Platform } from '~/platform/platform.server';
import { joinLivePhoto } from '../live-photos/join-live-photo.server';
import type { MediaRow } from '../media-item-from-row.server';
import { unfilteredMedia } from '../queries/visible-media.server';
import { readerVersion } from '../reread/reader-version';
import type { ReceivedFile } from '../upload/receive-files.server';
import { uploadRejections, type UploadRejection } from '../upload/upload-rejections';
import type { PreparedMedia } from './prepared-media.server';
import { stageFiles, type StagedFiles } from './stored-files.server';

export type StoreMediaResult =
  { row: MediaRow; duplicate: boolean; joined?: true; refusal?: never } | { refusal: UploadRejection };

type MediaColumns = Partial<Insertable<Tables['media']>> & Pick<MediaRow, 'collection'>;

interface StoreMediaOptions {
  columns: MediaColumns;
  /** Runs under the memorial's lock. A non-null result is returned to the caller, and nothing is stored. */
  precheck: (transaction: Database, memorial: MemorialRow) => Promise<StoreMediaResult | null>;
  onStored?: ((transaction: Database, locked: LockedMemorial, mediaId: string) => Promise<void>) | undefined;
}

/** The files reach the disk first, and then their rows and the follow-up job are written together. */
export async function storeMedia(
  platform: Platform,
  grant: Grant<'addMedia'>,
  file: ReceivedFile,
  prepared: PreparedMedia,
  options: StoreMediaOptions,
): Promise<StoreMediaResult> {
  const staged = await stageFiles(platform, prepared.files);
  const pageGone: StoreMediaResult = { refusal: uploadRejections.pageGone(file.name) };
  const result =
    (await changeMemorialIfPresent(
      platform.db,
      grant,
      async (transaction, locked): Promise<StoreMediaResult> => {
        if (locked.deleted_at) return pageGone;
        const earlyResult = await options.precheck(transaction, locked);
        if (earlyResult) return earlyResult;
        const row = await insertMedia(transaction, locked, { file, prepared, staged }, options.columns);
        await options.onStored?.(transaction, locked, row.id);
        const livePhoto = await joinLivePhoto(transaction, locked, row, { isNew: true });
        return livePhoto ? { row: livePhoto, duplicate: false, joined: true } : { row, duplicate: false };
      },
    )) ?? pageGone;

  if (result.refusal ?? result.duplicate) await staged.abandon();
  return result;
}

export interface StagedMedia {
  file: ReceivedFile;
  prepared: PreparedMedia;
  staged: StagedFiles;
}

export async function insertMedia(
  transaction: Database,
  locked: LockedMemorial,
  { file, prepared, staged }: StagedMedia,
  columns: MediaColumns,
): Promise<MediaRow> {
  const row = await transaction
    .insertInto('media')
    .values({
      id: randomUUID(),
      memorial_id: locked.id,
      filename: safeFilename(file.name),
      sha256: file.sha256,
      bytes: file.bytes,
      dated: prepared.columns.taken_on?.slice(0, 10),
      position: await nextPosition(transaction, locked),
      created_at: timestamp(),
      reader_version: readerVersion,
      ...prepared.columns,
      ...columns,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await staged.insertRows(transaction, row.id);
  if (prepared.followUp) await enqueue(transaction, prepared.followUp, row.id, { group: row.memorial_id });
  return row;
}

export async function nextPosition(transaction: Database, locked: LockedMemorial): Promise<number> {
  const { last } = await unfilteredMedia(transaction)
    .select((eb) => eb.fn.max<number | null>('position').as('last'))
    .where('memorial_id', '=', locked.id)
    .executeTakeFirstOrThrow();
  return (last ?? 0) + 1;
}

function safeFilename(name: string): string {
  const plain = name
    .normalize('NFKD')
    .replace(/[^A-Za-z0-9.]/g, '')
    .slice(-100);
  return /^[A-Za-z0-9]/.test(plain) ? plain : `photo${plain}`;
}
