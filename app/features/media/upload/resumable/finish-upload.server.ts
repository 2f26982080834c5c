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
import { maxBytes } from '../../limits';
import { addFileOrZip } from '../../zip/add-file-or-zip.server';
import type { UnfinishedZip, UploadResult } from '../../zip/zip-report';
import type { ReceivedFile } from '../receive-files.server';
import { UploadRateError } from '../upload-rate-limit.server';
import { uploadRejections } from '../upload-rejections';
import { isZipUpload, unpackUpload, type FinishOptions } from './unpack-upload.server';
import { deleteUpload, partKeysOf, removePartsJob, type UploadRow } from './upload-parts.server';

type FinishResult = UploadResult | UnfinishedZip | null;

/** For each upload, the latest request to finish it. */
const finishing = new Map<string, Promise<unknown>>();

/**
 * Returns null while part of the file is still missing. A repeated request waits for the one before it, or each would
 * count the other's files from a zip as duplicates.
 */
export function finishUpload(
  platform: Platform,
  grant: Grant<'addMedia'>,
  { id }: UploadRow,
  options: FinishOptions,
): Promise<FinishResult> {
  const run = async (): Promise<FinishResult> => {
    const upload = await platform.db
      .selectFrom('uploads')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirst();
    return upload ? finishInTurn(platform, grant, upload, options) : null;
  };
  const turn = (finishing.get(id) ?? Promise.resolve()).then(run, run);
  finishing.set(id, turn);
  return turn.finally(() => {
    if (finishing.get(id) === turn) finishing.delete(id);
  });
}

async function finishInTurn(
  platform: Platform,
  grant: Grant<'addMedia'>,
  upload: UploadRow,
  options: FinishOptions,
): Promise<FinishResult> {
  if (upload.outcome) return JSON.parse(upload.outcome) as UploadResult;
  if (upload.received !== upload.bytes) return null;

  try {
    const outcome = (await isZipUpload(platform, upload))
      ? await unpackUpload(platform, grant, upload, options)
      : await addJoinedFile(platform, grant, upload, options);
    if ('unfinished' in outcome) return options.inSteps ? outcome : null;
    await saveOutcome(platform, upload, outcome);
    return outcome;
  } catch (error) {
    if (isDiskFull(error)) return { refusal: uploadRejections.diskFull(upload.filename) };
    // The parts are kept, so asking again sends nothing twice.
    if (error instanceof QueueFullError) throw busyJsonResponse();
    if (error instanceof UploadRateError) throw error.toResponse();
    if (error instanceof MissingFileError) return handleMissingPart(platform, upload);
    throw error;
  }
}

async function addJoinedFile(
  platform: Platform,
  grant: Grant<'addMedia'>,
  upload: UploadRow,
  options: FinishOptions,
): Promise<UploadResult> {
  // One that only claimed to be a zip was let in under a zip's limit.
  if (upload.bytes > maxBytes.video) return { refusal: uploadRejections.tooLarge(upload.filename, 'video') };
  // `photosOnly` narrows what is taken from a zip. A large file of any kind goes to the album.
  return withUploadedFile(platform, upload, (file) =>
    addFileOrZip(platform, grant, file, { ...options, photosOnly: false }),
  );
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

function saveOutcome({ db }: Platform, upload: UploadRow, outcome: UploadResult): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    await transaction
      .updateTable('uploads')
      .set({ outcome: JSON.stringify(outcome), parts: '[]', unpacking: null })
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
async function handleMissingPart({ db }: Platform, upload: UploadRow): Promise<UploadResult | null> {
  const now = await db.selectFrom('uploads').select('outcome').where('id', '=', upload.id).executeTakeFirst();
  if (now?.outcome) return JSON.parse(now.outcome) as UploadResult;
  await deleteUpload(db, upload);
  return null;
}
