import type { Visit } from '~/features/accounts/visit.server';
import { diskRefusal } from '~/features/media/allowance.server';
import { maxBytes } from '~/features/media/limits';
import {
  receiveFiles,
  UnreadableUploadError,
  type ReceivedFile,
} from '~/features/media/receive-files.server';
import { refusals } from '~/features/media/upload-refusals';
import type { Grant } from '~/features/memorials/access.server';
import { isMultipart, maxFormBytes, readForm } from '~/lib/form';
import { hour } from '~/lib/time';
import { storeAwayInit } from '~/platform/http/store-away.server';
import { attempt, tooManyRequests, type RateLimit } from '~/platform/rate-limit.server';
import { isDiskFull } from '~/platform/storage/disk-space.server';
import { StoreAwayError } from '~/platform/storage/file-store.server';
import { closedWallMessage } from '../memory';
import { maxMemoryPhotos, tooManyPhotosMessage } from './limits';

const photoLimit: RateLimit = { name: 'memory-photos', allowed: 60, within: hour };

export interface Rejection {
  message: string;
  init: ResponseInit;
}

export interface TributeForm {
  form: FormData;
  photos: ReceivedFile[];
  /** Why reading stopped at a photo. The text fields come before the photos, so `form` still has them. */
  rejection?: Rejection;
}

/** Reads a form from a memorial's page. Its photos stay on disk until `work` ends. */
export async function withTributeForm<T>(
  visit: Visit,
  viewer: Grant<'view'>,
  request: Request,
  work: (sent: TributeForm) => Promise<T>,
): Promise<T> {
  if (!isMultipart(request)) return work({ form: await readForm(request), photos: [] });

  const form = new FormData();
  const barred = await whyNoPhotos(visit, viewer, request);
  const limits = {
    fileBytes: maxBytes.photo,
    // One more than the limit, so that our own message is shown instead of the parser's.
    files: maxMemoryPhotos + 1,
    fields: { into: form, bytes: maxFormBytes },
    refuseFile: (index: number) => barred?.message ?? (index < maxMemoryPhotos ? null : tooManyPhotosMessage),
    refuseLarge: (name: string) => refusals.tooLarge(name, 'photo').description,
  };
  try {
    return await receiveFiles(visit.config, request, limits, (photos) => work({ form, photos }));
  } catch (error) {
    if (isDiskFull(error)) return work({ form, photos: [], rejection: diskFull });
    if (error instanceof StoreAwayError) return work({ form, photos: [], rejection: storeAway });
    if (!(error instanceof UnreadableUploadError)) throw error;
    return work({ form, photos: [], rejection: barred ?? { message: error.message, init: { status: 422 } } });
  }
}

const diskFull: Rejection = {
  message: 'This site is short of disk space for photos. You can share your words without them.',
  init: { status: 422 },
};

const storeAway: Rejection = {
  message:
    'Photos cannot be saved just now. Please try again in a few minutes, or share your words without them.',
  init: storeAwayInit,
};

async function whyNoPhotos(visit: Visit, viewer: Grant<'view'>, request: Request): Promise<Rejection | null> {
  if (!viewer.can('write')) return { message: closedWallMessage, init: { status: 403 } };
  const slowdown = await attempt(visit.db, photoLimit, visit.address);
  if (slowdown) {
    const message = `Many photos have come from your network just now. Please try again in ${slowdown.wait}, or share your words without them.`;
    return { message, init: tooManyRequests(slowdown) };
  }
  const most = maxMemoryPhotos * maxBytes.photo;
  const bytes = Math.min(Number(request.headers.get('content-length')) || most, most);
  return (await diskRefusal(visit.config, { name: '', bytes })) && diskFull;
}
