import { t } from '@lingui/core/macro';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { maxBytes } from '~/features/media/limits';
import { diskSpaceRejection } from '~/features/media/storage/storage-allowance.server';
import {
  receiveFiles,
  UnreadableUploadError,
  type ReceivedFile,
} from '~/features/media/upload/receive-files.server';
import { uploadRejections } from '~/features/media/upload/upload-rejections';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { hour } from '~/lib/dates/time';
import { isMultipart, maxFormBytes, readForm } from '~/lib/form';
import { currentLanguage } from '~/lib/language/current-language';
import { inLanguage } from '~/lib/language/in-language.server';
import { storageUnavailableInit } from '~/platform/http/storage-unavailable.server';
import { recordAttempt, tooManyRequests, type RateLimit } from '~/platform/rate-limit.server';
import { isDiskFull } from '~/platform/storage/disk-space.server';
import { StorageUnavailableError } from '~/platform/storage/file-store.server';
import { closedWallMessage } from '../memories/closed-wall';
import { maxMemoryPhotos, tooManyPhotosMessage } from './limits';

const photoLimit: RateLimit = { name: 'memory-photos', allowed: 60, within: hour };

export interface TributeFormRejection {
  message: string;
  init: ResponseInit;
}

export interface TributeForm {
  form: FormData;
  files: ReceivedFile[];
  /** Why reading stopped at a photo. The text fields come before the photos, so `form` still has them. */
  rejection?: TributeFormRejection;
}

/** Reads a form from a memorial's page. Its photos stay on disk until `work` ends. */
export async function withTributeForm<T>(
  ctx: RequestContext,
  viewer: Grant<'view'>,
  request: Request,
  work: (sent: TributeForm) => Promise<T>,
): Promise<T> {
  if (!isMultipart(request)) return work({ form: await readForm(request), files: [] });

  const form = new FormData();
  const upfrontRejection = await checkPhotosAllowed(ctx, viewer, request);
  // The parser's events may come from outside the request, and so outside its language.
  const language = currentLanguage();
  const tooMany = tooManyPhotosMessage(viewer.memorial.phase);
  const limits = {
    group: viewer.memorial.id,
    fileBytes: maxBytes.photo,
    // The photos, a recording and one more, so that our own message is shown instead of the parser's.
    files: maxMemoryPhotos + 2,
    fields: { into: form, bytes: maxFormBytes },
    refuseFile: (index: number, field: string) =>
      upfrontRejection?.message ?? (index < maxMemoryPhotos || field === 'recording' ? null : tooMany),
    refuseLarge: (name: string) =>
      inLanguage(language, () => uploadRejections.tooLarge(name, 'photo').description),
  };
  try {
    return await receiveFiles(ctx.config, request, limits, (files) => work({ form, files }));
  } catch (error) {
    if (isDiskFull(error)) return work({ form, files: [], rejection: diskFull() });
    if (error instanceof StorageUnavailableError)
      return work({ form, files: [], rejection: storageUnavailable() });
    if (!(error instanceof UnreadableUploadError)) throw error;
    return work({
      form,
      files: [],
      rejection: upfrontRejection ?? { message: error.message, init: { status: 422 } },
    });
  }
}

function diskFull(): TributeFormRejection {
  return {
    message: t`This site is short of disk space for photos. You can share your words without them.`,
    init: { status: 422 },
  };
}

function storageUnavailable(): TributeFormRejection {
  return {
    message: t`Photos cannot be saved just now. Please try again in a few minutes, or share your words without them.`,
    init: storageUnavailableInit,
  };
}

async function checkPhotosAllowed(
  ctx: RequestContext,
  viewer: Grant<'view'>,
  request: Request,
): Promise<TributeFormRejection | null> {
  if (!viewer.can('write'))
    return { message: closedWallMessage(viewer.memorial.phase), init: { status: 403 } };
  const rateLimited = await recordAttempt(ctx.db, photoLimit, ctx.clientIp);
  if (rateLimited) {
    const message = t`Many photos have come from your network just now. Please try again in ${{ wait: rateLimited.wait }}, or share your words without them.`;
    return { message, init: tooManyRequests(rateLimited) };
  }
  const maxTotalBytes = maxMemoryPhotos * maxBytes.photo;
  const bytes = Math.min(Number(request.headers.get('content-length')) || maxTotalBytes, maxTotalBytes);
  return (await diskSpaceRejection(ctx.config, { name: '', bytes })) && diskFull();
}
