import type { Grant } from '~/features/memorials/access/authorize.server';
import { takedownReasonFor } from '~/features/memorials/access/takedown-marks.server';
import type { LockedMemorial } from '~/features/memorials/fields/memorial-row.server';
import type { Database } from '~/platform/database/database.server';
import { forChange } from '~/platform/heavy-work/requester';
import type { Platform } from '~/platform/platform.server';
import { isDiskFull } from '~/platform/storage/disk-space.server';
import { withScratchFile } from '~/platform/storage/scratch.server';
import { wizardPhotoCount } from '../limits';
import type { OwnMediaItem } from '../media-item';
import { ownMediaItemFrom } from '../media-item-from-row.server';
import { photosMovedBy } from '../queries/live-photos.server';
import { unfilteredMedia } from '../queries/visible-media.server';
import { prepareMedia, preparePhoto } from '../storage/prepare-media.server';
import { allowanceRejection, lockAllowance } from '../storage/storage-allowance.server';
import { storeMedia, type StoreMediaResult } from '../storage/store-media.server';
import type { ReceivedFile } from '../upload/receive-files.server';
import { uploadRejections, type UploadRejection } from '../upload/upload-rejections';
import { replaceMemoryPhotoInAlbum } from './memory-photos-in-album.server';

/** With `joined`, the file was the second half of a Live Photo, and `photo` is the whole. */
export type AddMediaResult =
  { photo: OwnMediaItem; duplicate: boolean; joined?: true; refusal?: never } | { refusal: UploadRejection };

/** Someone other than an owner who adds to the album. */
export interface Contributor {
  writer: string;
  name: string;
  /** Runs in the transaction that adds the item. */
  onAdded: (transaction: Database, locked: LockedMemorial, mediaId: string) => Promise<void>;
}

export interface AddOptions {
  /** For the wizard and the edit form. With it, a draft accepts only ten photos. */
  photosOnly?: boolean;
  contributor?: Contributor | undefined;
}
export async function addToAlbum(
  platform: Platform,
  grant: Grant<'addMedia'>,
  file: ReceivedFile,
  options: AddOptions = {},
): Promise<AddMediaResult> {
  const stored = await prepareAndStore(platform, grant, file, options).catch(
    (error: unknown): StoreMediaResult => {
      if (isDiskFull(error)) return { refusal: uploadRejections.diskFull(file.name) };
      throw error;
    },
  );
  if (stored.refusal) return stored;
  // A duplicate's row holds the file name from the earlier upload, which only owners may see.
  const filename = grant.can('arrangeMedia') ? stored.row.filename : file.name;
  const { row, ...outcome } = stored;
  return { photo: { ...ownMediaItemFrom(row), filename }, ...outcome };
}

async function prepareAndStore(
  platform: Platform,
  grant: Grant<'addMedia'>,
  file: ReceivedFile,
  { photosOnly, contributor }: AddOptions,
): Promise<StoreMediaResult> {
  const known = await findDuplicate(platform.db, grant, file);
  if (known) return known;

  return withScratchFile(platform.config, async (scratch) => {
    const requester = forChange(grant.memorial.id);
    const prepared = await (photosOnly
      ? preparePhoto(requester, file)
      : prepareMedia(platform, requester, file, scratch));
    if (prepared.refusal) return prepared;
    return storeMedia(platform, grant, file, prepared, {
      columns: {
        collection: 'album',
        from_family: grant.can('arrangeMedia') ? 0 : 1,
        writer: contributor?.writer,
        added_by: contributor?.name,
      },
      // For anyone but an owner, the same photo from a memory counts as a duplicate.
      onStored:
        contributor?.onAdded ??
        ((transaction, locked, id) =>
          replaceMemoryPhotoInAlbum(transaction, locked, { id, sha256: file.sha256 })),
      async precheck(transaction, { owner_id, published_at }) {
        const raced = await findDuplicate(transaction, grant, file);
        if (raced) return raced;
        if (photosOnly && !published_at && (await countMedia(transaction, grant)) >= wizardPhotoCount)
          return { refusal: uploadRejections.tooMany() };
        await lockAllowance(transaction, owner_id);
        const refusal = await allowanceRejection(transaction, platform.config, owner_id, file);
        return refusal && { refusal };
      },
    });
  });
}

/**
 * Looks for the same content in the album, which makes a retry safe when the first response was lost. Also
 * rejects a file that was taken down.
 */
async function findDuplicate(
  db: Database,
  grant: Grant<'addMedia'>,
  file: ReceivedFile,
): Promise<StoreMediaResult | undefined> {
  if (await takedownReasonFor(db, file.sha256)) return { refusal: uploadRejections.takenDown(file.name) };
  const row = await unfilteredMedia(db)
    .selectAll()
    .where('memorial_id', '=', grant.memorial.id)
    .where('sha256', '=', file.sha256)
    .$if(grant.can('arrangeMedia'), (query) => query.where('memory_id', 'is', null))
    .where('collection', '=', 'album')
    .executeTakeFirst();
  const item =
    row ?? (await photosMovedBy(db, grant.memorial.id, file.sha256).selectAll().executeTakeFirst());
  return item && { row: item, duplicate: true };
}

async function countMedia(db: Database, { memorial }: Grant<'addMedia'>): Promise<number> {
  const { count } = await unfilteredMedia(db)
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where('memorial_id', '=', memorial.id)
    .where('collection', '=', 'album')
    .executeTakeFirstOrThrow();
  return count;
}
