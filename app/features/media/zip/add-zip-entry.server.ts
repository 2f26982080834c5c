import type { Grant } from '~/features/memorials/access/authorize.server';
import type { Platform } from '~/platform/platform.server';
import { isDiskFull } from '~/platform/storage/disk-space.server';
import { withScratchFile } from '~/platform/storage/scratch.server';
import { addToAlbum, type AddOptions } from '../album/add-to-album.server';
import { isNamedAsRecording, likelyKind } from '../limits';
import type { OwnMediaItem } from '../media-item';
import { diskSpaceRejection } from '../storage/storage-allowance.server';
import { oversizeRejection } from '../upload/oversize-rejection';
import { nameOf } from '../upload/receive-files.server';
import { uploadRejections, type UploadRejection } from '../upload/upload-rejections';
import { splitPath } from './entry-names';
import type { ZipMedia } from './list-zip-media.server';
import type { Zip } from './open-zip.server';
import { ZipError } from './zip-error';
import { entryRefusals, wizardIsFull } from './zip-messages';
import type { UploadResult } from './zip-report';

export interface ZipOptions extends AddOptions {
  /** Counts one file against the sender's rate limit, and throws an `UploadRateError` when it is past it. */
  countUpload?: () => Promise<void>;
}

export type EntryOutcome =
  | { kind: 'added' | 'duplicate' | 'joined'; item: OwnMediaItem }
  | { kind: 'left-out' | 'recording' }
  /** After `stopped`, no later entry would fare better. */
  | { kind: 'refused' | 'stopped'; reason: string };

/** The entry's base name, as any upload's name is kept. */
function entryNameOf(path: string): string {
  return nameOf(splitPath(path).name);
}

/** What an entry's name and declared size settle, so that it need not be unpacked. */
export function outcomeBeforeUnpacking(
  zip: Zip,
  path: string,
  { photosOnly }: AddOptions,
): EntryOutcome | null {
  const name = entryNameOf(path);
  if (likelyKind({ name, type: '' }) === 'zip')
    return { kind: 'refused', reason: entryRefusals.nested(name) };
  if (photosOnly && isNamedAsRecording(name)) return { kind: 'recording' };
  if (zip.isLocked(path)) return { kind: 'refused', reason: entryRefusals.locked(name) };
  const tooLarge = oversizeRejection({ name, type: '', bytes: zip.sizeOf(path) });
  return tooLarge && { kind: 'refused', reason: tooLarge.description };
}

export async function addZipEntry(
  platform: Platform,
  grant: Grant<'addMedia'>,
  { zip, media, path }: { zip: Zip; media: ZipMedia; path: string },
  options: ZipOptions,
): Promise<EntryOutcome> {
  const settled = outcomeBeforeUnpacking(zip, path, options);
  if (settled) return settled;
  const { time, deletedOrHidden } = await media.factsOf(path);
  if (deletedOrHidden) return { kind: 'left-out' };

  const declared = { name: entryNameOf(path), bytes: zip.sizeOf(path) };
  const { name } = declared;
  await options.countUpload?.();
  const noRoom = await diskSpaceRejection(platform.config, declared);
  if (noRoom) return outcomeOfRefusal(noRoom);

  try {
    const result: UploadResult = await withScratchFile(platform.config, async (scratch) => {
      const sha256 = await zip.saveAs(path, scratch);
      const file = {
        ...declared,
        path: scratch,
        sha256,
        cutShort: false,
        sideFileTime: time,
        sideFileInUtc: true,
      };
      return addToAlbum(platform, grant, file, options);
    });
    if (result.refusal) return outcomeOfRefusal(result.refusal);
    return { kind: result.duplicate ? 'duplicate' : result.joined ? 'joined' : 'added', item: result.photo };
  } catch (error) {
    if (isDiskFull(error)) return outcomeOfRefusal(uploadRejections.diskFull(name));
    if (!(error instanceof ZipError)) throw error;
    return outcomeOfRefusal(uploadRejections.damaged(name));
  }
}

function outcomeOfRefusal({ code, description }: UploadRejection): EntryOutcome {
  if (code === 'too-many') return { kind: 'stopped', reason: wizardIsFull() };
  return { kind: code === 'no-room' || code === 'page-gone' ? 'stopped' : 'refused', reason: description };
}
