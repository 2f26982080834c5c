import type { HttpBindings } from '@hono/node-server';
import type { MiddlewareHandler } from 'hono';
import { isRouterDataRequest, isScriptRequest } from '~/lib/browser/fetch-json';
import { maxFormBytes } from '~/lib/form';
import { outageMessage, storageUnavailableMessage } from '~/lib/notice';
import { isOutage } from '~/platform/outage.server';
import type { Platform } from '~/platform/platform.server';
import { StorageUnavailableError } from '~/platform/storage/file-store.server';
import { traceOf } from '../trace-requests';
import { captureForm } from './capture-form';
import { withDatabaseWatchdog } from './database-watchdog';
import { outagePage } from './outage-page';

type Handler = MiddlewareHandler<{ Bindings: HttpBindings }>;

const unavailable = { 'Retry-After': '30', 'Cache-Control': 'no-store' };

/**
 * While the database, the disk or the file store is unavailable, responds with a 503 that preserves what the
 * visitor typed.
 */
export function handleOutages({ db, log }: Platform, handler: Handler): Handler {
  return async (c, next) => {
    const scripted = isScriptRequest(c.req.raw);
    // A script still has what was typed. A plain form may be gone from the browser.
    const captured = c.req.method === 'POST' && !scripted ? captureForm(c.req.raw) : null;
    if (captured) c.req.raw = captured.request;
    const isUpload = Number(c.req.header('content-length')) > maxFormBytes;

    try {
      const response = handler(c, next);
      return await (isUpload ? response : withDatabaseWatchdog(db, response));
    } catch (error) {
      if (!isOutage(error) || c.env.incoming.errored) throw error;
      log.warn({ err: error, requestId: traceOf(c.env.incoming).id }, 'A request was asked to wait');
      const message =
        error instanceof StorageUnavailableError ? storageUnavailableMessage() : outageMessage();
      if (isRouterDataRequest(c.req.raw)) return c.text(message, 503, unavailable);
      if (scripted) return c.json({ message }, 503, unavailable);
      return c.html(outagePage(message, await captured?.read()), 503, unavailable);
    }
  };
}
