import { buffer } from 'node:stream/consumers';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { timestamp } from '~/lib/dates/time';
import type { Platform } from '~/platform/platform.server';
import type { ZipOptions } from '../../zip/add-zip-entry.server';
import { beginsLikeZip } from '../../zip/looks-like-zip.server';
import { unpackZip, type ZipRun } from '../../zip/unpack-zip.server';
import { stepTime } from '../../zip/zip-limits';
import { newUnpacking, type UnfinishedZip, type Unpacking, type UploadResult } from '../../zip/zip-report';
import { partsAsOneFile } from './read-parts.server';
import { partKeysOf, type UploadRow } from './upload-parts.server';

export interface FinishOptions extends ZipOptions {
  /** The client asks again for as long as the answer is `unfinished`. Otherwise a zip takes one request. */
  inSteps?: boolean;
}

/** What `uploads.unpacking` holds. */
interface SavedUnpacking extends Unpacking {
  partSizes: number[];
}

export async function isZipUpload({ uploadParts }: Platform, upload: UploadRow): Promise<boolean> {
  if (upload.unpacking) return true;
  const [key] = partKeysOf(upload);
  return key !== undefined && beginsLikeZip(await buffer(await uploadParts.read(key, { start: 0, end: 3 })));
}

/** Goes on with a zip from where the last request stopped, in this process or any other. */
export async function unpackUpload(
  platform: Platform,
  grant: Grant<'addMedia'>,
  upload: UploadRow,
  options: FinishOptions,
): Promise<UploadResult | UnfinishedZip> {
  const unpacking = upload.unpacking
    ? (JSON.parse(upload.unpacking) as SavedUnpacking)
    : { ...newUnpacking(upload.filename), partSizes: [] };
  const { report, partSizes } = unpacking;
  const save = progressSaver(platform, upload, unpacking);

  const keys = partKeysOf(upload);
  const began = performance.now();
  for (const key of keys.slice(partSizes.length)) {
    partSizes.push(await platform.uploadParts.size(key));
    if (!options.inSteps || performance.now() - began <= stepTime) continue;
    await save();
    return { unfinished: true, zip: report, items: [] };
  }

  const run: ZipRun = {
    source: partsAsOneFile(platform.uploadParts, keys, partSizes),
    bytes: upload.bytes,
    unpacking,
    items: [],
    inSteps: options.inSteps,
    goOn: save,
  };
  return (
    (await unpackZip(platform, grant, run, options)) ?? { unfinished: true, zip: report, items: run.items }
  );
}

/** The function returns false once the upload has been cancelled, or another process has got further with it. */
function progressSaver(
  { db }: Platform,
  upload: UploadRow,
  unpacking: SavedUnpacking,
): () => Promise<boolean> {
  let saved = upload.unpacking;
  return async () => {
    const next = JSON.stringify(unpacking);
    const row = await db
      .updateTable('uploads')
      .set({ unpacking: next, touched_at: timestamp() })
      .where('id', '=', upload.id)
      .where('outcome', 'is', null)
      .where('unpacking', saved === null ? 'is' : '=', saved)
      .returning('id')
      .executeTakeFirst();
    saved = next;
    return Boolean(row);
  };
}
