import { LRUCache } from 'lru-cache';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { hour, minute, second } from '~/lib/dates/time';
import { sha256 } from '~/lib/token.server';
import { megabytes } from '~/platform/heavy-work/budget.server';
import { forDownload } from '~/platform/heavy-work/requester';
import { runTask } from '~/platform/heavy-work/run-task.server';
import { recordAttempt, type RateLimit, type RateLimited } from '~/platform/rate-limit.server';
import { withScratchFolder } from '~/platform/storage/scratch.server';
import { layoutMemory } from '../pdf/print-memory';
import type { PrintDocument } from '../print-document';
import type layOutPages from './lay-out-pages.task';
import type { Layout } from './lay-out-pages.task';

const layoutLimit: RateLimit = { name: 'print-layout', allowed: 600, within: hour };

export class TooManyPreviewsError extends Error {
  constructor(readonly rateLimited: RateLimited) {
    // eslint-disable-next-line lingui/no-unlocalized-strings -- Only for the log.
    super('Too many previews');
  }
}

/** Keyed by a hash of the document, so an entry is never stale. It holds no photos. */
const layouts = new LRUCache<string, Layout, () => Promise<Layout>>({
  max: 200,
  maxSize: megabytes(32),
  sizeCalculation: ({ pages, definitions }) =>
    pages.reduce((sum, { drawing }) => sum + drawing.length, definitions.length),
  ttl: 10 * minute,
  ttlAutopurge: true,
  updateAgeOnGet: true,
  // Whoever is waiting for a layout gets it, even if it has lost its place here.
  ignoreFetchAbort: true,
  fetchMethod: (_version, _stale, { context: layOut }) => layOut(),
});

export function versionOf(grant: Grant<'edit'>, document: PrintDocument): string {
  return sha256(grant.memorial.id + JSON.stringify(document)).slice(0, 32);
}

/** Typesets a document once for all its pages, however many requests ask at the same time. */
export function laidOutPages(
  ctx: RequestContext,
  grant: Grant<'edit'>,
  document: PrintDocument,
): Promise<Layout> {
  const layOut = async (): Promise<Layout> => {
    const rateLimited = await recordAttempt(ctx.db, layoutLimit, ctx.account?.id ?? ctx.clientIp);
    if (rateLimited) throw new TooManyPreviewsError(rateLimited);
    // A screen waits for this, so it gives up sooner than a download would.
    const requester = { ...forDownload(grant.memorial.id), maxWait: 12 * second };
    const task = { name: 'lay-out-pages', memory: layoutMemory(document), timeLimit: minute };
    return withScratchFolder(ctx.config, (folder) =>
      runTask<typeof layOutPages>(requester, task, document, folder),
    );
  };
  return layouts.forceFetch(versionOf(grant, document), { context: layOut });
}
