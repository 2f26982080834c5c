import { createHash } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { QueueFullError } from '~/platform/heavy-work/errors';
import { busyJsonResponse } from '~/platform/heavy-work/refusal-response.server';
import { enqueue } from '~/platform/jobs/job.server';
import type { Platform } from '~/platform/platform.server';
import { isDiskFull } from '~/platform/storage/disk-space.server';
import { MissingFileError } from '~/platform/storage/file-store.server';
import { withScratchFile } from '~/platform/storage/scratch.server';
import { addToAlbum, type AddMediaResult, type Contributor } from '../../album/add-to-album.server';
import type { ReceivedFile } from '../receive-files.server';
import { uploadRejections } from '../upload-rejections';
import { deleteUpload, partKeysOf, removePartsJob, type UploadRow } from './upload-parts.server';

/** Returns null while part of the file is still missing. */
export async function finishUpload(
  platform: Platform,
  grant: Grant<'addMedia'>,
  upload: UploadRow,
  contributor: Contributor | undefined,
): Promise<AddMediaResult | null> {
  if (upload.outcome) return JSON.parse(upload.outcome) as AddMediaResult;
  if (upload.received !== upload.bytes) return null;

  try {
    const outcome = await withUploadedFile(platform, upload, (file) =>
      addToAlbum(platform, grant, file, { contributor }),
    );
    await saveOutcome(platform, upload, outcome);
    return outcome;
  } catch (error) {
    if (isDiskFull(error)) return { refusal: uploadRejections.diskFull(upload.filename) };
    // The parts are kept, so asking again sends nothing twice.
    if (error instanceof QueueFullError) throw busyJsonResponse();
    if (error instanceof MissingFileError) return handleMissingPart(platform, upload);
    throw error;
  }
}

/** The file stays on disk until `work` ends. */
export function withUploadedFile<Result>(
  platform: Platform,
  upload: UploadRow,
  work: (file: ReceivedFile) => Promise<Result>,
): Promise<Result> {
  return withScratchFile(platform.config, async (path) => {
    const sha256 = await joinParts(platform, upload, path);
    return work({ name: upload.filename, path, bytes: upload.bytes, sha256, cutShort: false });
  });
}

/** Concatenates the parts into `path`, and returns the SHA-256 of the whole file. */
async function joinParts({ uploadParts }: Platform, upload: UploadRow, path: string): Promise<string> {
  const hash = createHash('sha256');
  async function* whole(): AsyncIterable<Buffer> {
    for (const key of partKeysOf(upload)) {
      for await (const chunk of (await uploadParts.read(key)) as AsyncIterable<Buffer>) {
        hash.update(chunk);
        yield chunk;
      }
    }
  }
  await writeFile(path, whole(), { mode: 0o600 });
  return hash.digest('hex');
}

function saveOutcome({ db }: Platform, upload: UploadRow, outcome: AddMediaResult): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    await transaction
      .updateTable('uploads')
      .set({ outcome: JSON.stringify(outcome), parts: '[]' })
      .where('id', '=', upload.id)
      .where('outcome', 'is', null)
      .execute();
    await enqueue(transaction, removePartsJob, partKeysOf(upload));
  });
}

/**
 * A part is usually missing because another request has just finished the upload, so return that outcome.
 * Otherwise delete the upload, so that the sender starts again.
 */
async function handleMissingPart({ db }: Platform, upload: UploadRow): Promise<AddMediaResult | null> {
  const now = await db.selectFrom('uploads').select('outcome').where('id', '=', upload.id).executeTakeFirst();
  if (now?.outcome) return JSON.parse(now.outcome) as AddMediaResult;
  await deleteUpload(db, upload);
  return null;
}
