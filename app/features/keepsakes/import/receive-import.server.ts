import { plural, t } from '@lingui/core/macro';
import { randomUUID } from 'node:crypto';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { megabyte } from '~/features/media/limits';
import { receiveFiles, UnreadableUploadError } from '~/features/media/upload/receive-files.server';
import type { Phase } from '~/features/memorials/memorial';
import { managedMemorials } from '~/features/memorials/queries/list-memorials.server';
import { hour } from '~/lib/dates/time';
import { textOf } from '~/lib/form';
import { storageUnavailableMessage, type Notice } from '~/lib/notice';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import { storageUnavailableInit } from '~/platform/http/storage-unavailable.server';
import { recordAttempt, refundAttempt, tooManyRequests, type RateLimit } from '~/platform/rate-limit.server';
import { diskHasRoom, isDiskFull } from '~/platform/storage/disk-space.server';
import { StorageUnavailableError } from '~/platform/storage/file-store.server';
import { zipLimitFor } from './check-storage-space.server';
import { importErrorMessages, ImportError } from './import-errors';
import { importZip, type ImportResult } from './import-zip.server';

export type ImportResponse = { ids: string[] } | { message: string; init: ResponseInit };

const importLimit: RateLimit = { name: 'import', allowed: 20, within: hour };
const formBytes = 64 * 1024;
const maxDiscardedBytes = 256 * megabyte;

const importedTitles: Record<Phase, (count: number) => string> = {
  living: (count) => plural(count, { 1: 'Page Imported', other: '# Pages Imported' }),
  memorial: (count) => plural(count, { 1: 'Memorial Imported', other: '# Memorials Imported' }),
};

export async function receiveImport(ctx: RequestContext, request: Request): Promise<ImportResponse> {
  const { account, config, cookies } = ctx;
  if (!account) return drainBodyAndReject(request, rejectWith(importErrorMessages.signedOut(), 401));
  const ownerId = account.id;
  const limit = await zipLimitFor(ctx, ownerId);
  const rejection = await checkBeforeReadingBody(ctx, ownerId, declaredBytes(request), limit);
  if (rejection) return drainBodyAndReject(request, rejection);

  const fields = new FormData();
  const limits = {
    files: 1,
    fileBytes: limit,
    totalBytes: limit + formBytes,
    fields: { into: fields, bytes: 100 },
    refuseLarge: () => importErrorMessages.tooLarge(limit),
  };
  try {
    const result = await receiveFiles(config, request, limits, ([zip]) => {
      if (!zip) throw new ImportError(importErrorMessages.noFile());
      return importZip(ctx, ownerId, zip, textOf(fields, 'key') || randomUUID());
    });
    setFlashNotice(cookies, importedNotice(result, await phaseOfImported(ctx, ownerId, result.ids)));
    return { ids: result.ids };
  } catch (error) {
    if (isDiskFull(error)) return rejectWith(importErrorMessages.diskFull(), 507);
    if (error instanceof StorageUnavailableError) {
      // They are asked to try again, which must not use up their hour's imports.
      for (const who of [ctx.clientIp, ownerId]) await refundAttempt(ctx.db, importLimit, who);
      return { message: storageUnavailableMessage(), init: storageUnavailableInit };
    }
    if (error instanceof ImportError || error instanceof UnreadableUploadError)
      return rejectWith(error.message, 422);
    throw error;
  }
}

function importedNotice({ ids, drafts, hasLetters }: ImportResult, phase: Phase): Notice {
  const sentences = [
    ids.length === 1 && t`Only you can see it until you choose otherwise.`,
    ids.length > 1 && t`Only you can see them until you choose otherwise.`,
    hasLetters && t`The private letters in this copy are now with your own.`,
    drafts > 0 && t`Unpublished drafts are not imported, and stay in your zip.`,
  ];
  return {
    title: ids.length === 0 ? t`Letters Imported` : importedTitles[phase](ids.length),
    description: sentences.filter(Boolean).join(' '),
  };
}

/** `living` if any one of them is. */
async function phaseOfImported({ db }: RequestContext, ownerId: string, ids: string[]): Promise<Phase> {
  const living = await managedMemorials(db, ownerId).select('id').where('phase', '=', 'living').execute();
  return living.some(({ id }) => ids.includes(id)) ? 'living' : 'memorial';
}

async function checkBeforeReadingBody(
  { db, config, clientIp }: RequestContext,
  ownerId: string,
  declared: number,
  limit: number,
): Promise<ImportResponse | null> {
  const rateLimited =
    (await recordAttempt(db, importLimit, clientIp)) ?? (await recordAttempt(db, importLimit, ownerId));
  if (rateLimited) {
    const message = t`That is a lot of imports at once. Please try again in ${{ wait: rateLimited.wait }}.`;
    return { message, init: tooManyRequests(rateLimited) };
  }
  if (declared > limit + formBytes) return rejectWith(importErrorMessages.tooLarge(limit), 413);
  return (await diskHasRoom(config, declared)) ? null : rejectWith(importErrorMessages.diskFull(), 507);
}

/**
 * Reads and discards the request body first, because a browser that is cut off during an upload may show a
 * network error instead of our response.
 */
async function drainBodyAndReject(request: Request, rejection: ImportResponse): Promise<ImportResponse> {
  const declared = declaredBytes(request);
  if (declared > 0 && declared <= maxDiscardedBytes)
    await request.body?.pipeTo(new WritableStream()).catch(() => null);
  return rejection;
}

function declaredBytes(request: Request): number {
  return Number(request.headers.get('content-length')) || 0;
}

function rejectWith(message: string, status: number): ImportResponse {
  return { message, init: { status } };
}
