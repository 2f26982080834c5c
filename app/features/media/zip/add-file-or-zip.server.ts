import type { Grant } from '~/features/memorials/access/authorize.server';
import { QueueFullError } from '~/platform/heavy-work/errors';
import { busyMessage } from '~/platform/heavy-work/refusal-response.server';
import type { Platform } from '~/platform/platform.server';
import { addToAlbum } from '../album/add-to-album.server';
import type { ReceivedFile } from '../upload/receive-files.server';
import { UploadRateError } from '../upload/upload-rate-limit.server';
import type { ZipOptions } from './add-zip-entry.server';
import { looksLikeZip } from './looks-like-zip.server';
import { resultOf, unpackZip, type ZipRun } from './unpack-zip.server';
import { zipRejections } from './zip-messages';
import { newUnpacking, type UploadResult } from './zip-report';

/** Adds a file to the album, or if it is a zip, everything in it. Sending a zip again adds only what is missing. */
export async function addFileOrZip(
  platform: Platform,
  grant: Grant<'addMedia'>,
  file: ReceivedFile,
  options: ZipOptions,
): Promise<UploadResult> {
  if (!(await looksLikeZip(file.path))) return addToAlbum(platform, grant, file, options);
  if (file.cutShort) return { refusal: zipRejections.tooLargeForForm(file.name) };

  const run: ZipRun = { source: file.path, bytes: file.bytes, unpacking: newUnpacking(file.name), items: [] };
  try {
    return (await unpackZip(platform, grant, run, options)) ?? resultOf(run);
  } catch (error) {
    const { report } = run.unpacking;
    if (error instanceof UploadRateError) report.stopped = error.message;
    // With nothing to report yet, a busy site is answered as it is for any file.
    else if (error instanceof QueueFullError && report.added > 0) report.stopped = busyMessage();
    else throw error;
    return resultOf(run);
  }
}
