import type { Grant } from '~/features/memorials/access/authorize.server';
import { isScriptRequest } from '~/lib/browser/fetch-json';
import { QueueFullError } from '~/platform/heavy-work/errors';
import { busyJsonResponse } from '~/platform/heavy-work/refusal-response.server';
import type { Platform } from '~/platform/platform.server';
import { isDiskFull } from '~/platform/storage/disk-space.server';
import { maxBytes, wizardPhotoCount } from '../limits';
import { diskSpaceRejection } from '../storage/storage-allowance.server';
import { addFileOrZip } from '../zip/add-file-or-zip.server';
import type { ZipOptions } from '../zip/add-zip-entry.server';
import type { UploadResult } from '../zip/zip-report';
import { receiveFiles } from './receive-files.server';
import { uploadRejections } from './upload-rejections';

/** Receives files in one multipart form: small ones from a script, and any from a browser without scripts. */
export async function receiveFormUpload(
  platform: Platform,
  grant: Grant<'addMedia'>,
  request: Request,
  options: ZipOptions,
): Promise<UploadResult[]> {
  const bytes = Number(request.headers.get('content-length')) || 0;
  const limits = options.photosOnly
    ? { fileBytes: maxBytes.photo, files: wizardPhotoCount }
    : { fileBytes: maxBytes.video, files: 200, totalBytes: maxFormBytes };
  if (bytes > maxFormBytes) return [{ refusal: uploadRejections.formTooLarge() }];
  if (await diskSpaceRejection(platform.config, { name: '', bytes }))
    return [{ refusal: uploadRejections.noRoomForForm() }];

  const results: UploadResult[] = [];
  try {
    await receiveFiles(platform.config, request, { ...limits, group: grant.memorial.id }, async (files) => {
      for (const file of files) {
        const adding = addFileOrZip(platform, grant, file, options);
        results.push(await adding.catch((error: unknown) => refuseIfBusy(error, request, file.name)));
      }
    });
  } catch (error) {
    if (!isDiskFull(error)) throw error;
    results.push({ refusal: uploadRejections.noRoomForForm() });
  }
  return results;
}

function refuseIfBusy(error: unknown, request: Request, filename: string): UploadResult {
  if (!(error instanceof QueueFullError)) throw error;
  if (isScriptRequest(request)) throw busyJsonResponse();
  return { refusal: uploadRejections.busy(filename) };
}

/** The largest file, plus room for the multipart overhead. */
const maxFormBytes = maxBytes.video + 64 * 1024;
