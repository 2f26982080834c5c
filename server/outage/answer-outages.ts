import type { HttpBindings } from '@hono/node-server';
import type { MiddlewareHandler } from 'hono';
import { isFromRouter, isScripted } from '~/lib/fetch-json';
import { maxFormBytes } from '~/lib/form';
import { outageMessage, storeAwayMessage } from '~/lib/notice';
import { isOutage } from '~/platform/outage.server';
import type { Platform } from '~/platform/platform.server';
import { StoreAwayError } from '~/platform/storage/file-store.server';
import { traceOf } from '../trace-requests';
import { keepForm } from './keep-form';
import { outagePage } from './outage-page';
import { unlessDatabaseIsSilent } from './silent-database';

type Handler = MiddlewareHandler<{ Bindings: HttpBindings }>;

const unavailable = { 'Retry-After': '30', 'Cache-Control': 'no-store' };

/**
 * While the database, the disk or the file store is unavailable, responds with a 503 that preserves what the
 * visitor typed.
 */
export function answerOutages({ db, log }: Platform, handler: Handler): Handler {
  return async (c, next) => {
    const scripted = isScripted(c.req.raw);
    // A script still has what was typed. A plain form may be gone from the browser.
    const kept = c.req.method === 'POST' && !scripted ? keepForm(c.req.raw) : null;
    if (kept) c.req.raw = kept.request;
    const isUpload = Number(c.req.header('content-length')) > maxFormBytes;

    try {
      const answer = handler(c, next);
      return await (isUpload ? answer : unlessDatabaseIsSilent(db, answer));
    } catch (error) {
      if (!isOutage(error) || c.env.incoming.errored) throw error;
      log.warn({ err: error, requestId: traceOf(c.env.incoming).id }, 'A request was asked to wait');
      const message = error instanceof StoreAwayError ? storeAwayMessage : outageMessage;
      if (isFromRouter(c.req.raw)) return c.text(message, 503, unavailable);
      if (scripted) return c.json({ message }, 503, unavailable);
      return c.html(outagePage(message, await kept?.read()), 503, unavailable);
    }
  };
}
