import { randomUUID } from 'node:crypto';
import type { Visit } from '~/features/accounts/visit.server';
import { megabyte } from '~/features/media/limits';
import { receiveFiles, UnreadableUploadError } from '~/features/media/receive-files.server';
import { textOf } from '~/lib/form';
import { storeAwayMessage } from '~/lib/notice';
import { plural } from '~/lib/text';
import { hour } from '~/lib/time';
import { notify } from '~/platform/http/notices.server';
import { storeAwayInit } from '~/platform/http/store-away.server';
import { attempt, tooManyRequests, type RateLimit } from '~/platform/rate-limit.server';
import { diskHasRoom, isDiskFull } from '~/platform/storage/disk-space.server';
import { StoreAwayError } from '~/platform/storage/file-store.server';
import { zipLimitFor } from './check-room.server';
import { importCopy } from './import-copy.server';
import { reasons, RefusedCopy } from './refusals';

export type Received = { ids: string[] } | { message: string; init: ResponseInit };

const importLimit: RateLimit = { name: 'import', allowed: 20, within: hour };
const formBytes = 64 * 1024;
const maxDiscardedBytes = 256 * megabyte;

export async function receiveCopy(visit: Visit, request: Request): Promise<Received> {
  const { account, config, cookies } = visit;
  if (!account) return afterHearingOut(request, refused(reasons.signedOut, 401));
  const ownerId = account.id;
  const limit = await zipLimitFor(visit, ownerId);
  const refusal = await refusalUnread(visit, ownerId, declaredBytes(request), limit);
  if (refusal) return afterHearingOut(request, refusal);

  const fields = new FormData();
  const limits = {
    files: 1,
    fileBytes: limit,
    totalBytes: limit + formBytes,
    fields: { into: fields, bytes: 100 },
    refuseLarge: () => reasons.tooLarge(limit),
  };
  try {
    const { ids, drafts } = await receiveFiles(config, request, limits, ([zip]) => {
      if (!zip) throw new RefusedCopy(reasons.noFile);
      return importCopy(visit, ownerId, zip, textOf(fields, 'key') || randomUUID());
    });
    const leftOut = drafts > 0 ? ' Unpublished drafts are not imported, and stay in your zip.' : '';
    notify(cookies, {
      title: ids.length === 1 ? 'Memorial Imported' : `${plural(ids.length, 'Memorial')} Imported`,
      description: `Only you can see ${ids.length === 1 ? 'it' : 'them'} until you choose otherwise.${leftOut}`,
    });
    return { ids };
  } catch (error) {
    if (isDiskFull(error)) return refused(reasons.diskFull, 507);
    if (error instanceof StoreAwayError) return { message: storeAwayMessage, init: storeAwayInit };
    if (error instanceof RefusedCopy || error instanceof UnreadableUploadError)
      return refused(error.message, 422);
    throw error;
  }
}

async function refusalUnread(
  { db, config, address }: Visit,
  ownerId: string,
  declared: number,
  limit: number,
): Promise<Received | null> {
  const slowdown = (await attempt(db, importLimit, address)) ?? (await attempt(db, importLimit, ownerId));
  if (slowdown) {
    const message = `That is a lot of imports at once. Please try again in ${slowdown.wait}.`;
    return { message, init: tooManyRequests(slowdown) };
  }
  if (declared > limit + formBytes) return refused(reasons.tooLarge(limit), 413);
  return (await diskHasRoom(config, declared)) ? null : refused(reasons.diskFull, 507);
}

/**
 * Reads and discards the request body first, because a browser that is cut off during an upload may show a
 * network error instead of our response.
 */
async function afterHearingOut(request: Request, refusal: Received): Promise<Received> {
  const declared = declaredBytes(request);
  if (declared > 0 && declared <= maxDiscardedBytes)
    await request.body?.pipeTo(new WritableStream()).catch(() => null);
  return refusal;
}

function declaredBytes(request: Request): number {
  return Number(request.headers.get('content-length')) || 0;
}

function refused(message: string, status: number): Received {
  return { message, init: { status } };
}
