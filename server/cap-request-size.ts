import { t } from '@lingui/core/macro';
import type { MiddlewareHandler } from 'hono';
import { isMultipart, maxFormBytes } from '~/lib/form';

/**
 * An oversized body is read and discarded up to this size, because a browser that is cut off while sending
 * shows a network error instead of our response.
 */
const maxDiscardedBytes = 32 * maxFormBytes;

/** These stream to disk and enforce the limit for their kind of file as they go. */
const uploadPath = /^\/(memorial\/[^/]+\/upload|dashboard\/import(\/upload)?)$/;

const partPath = /^\/memorial\/[^/]+\/uploads\/[^/.]+$/;

/** A memory with photos. Without scripts it is posted to the page itself. */
const memoryPath = /^\/memorial\/[\w-]+(\/tributes)?$/;

/** A letter with its photo. */
const letterPath = /^\/memorial\/[\w-]+\/letters(\/photo)?(\.data)?$/;

/** A practice's logo, or the photo for a page that it prepares. */
const practicePath = /^\/practice(\/settings|\/save|\/pages\/[\w-]+)?(\.data)?$/;

/** A practice's CSV file. */
const csvPath = /^\/practice\/import(\/preview)?$/;

export function capRequestSize(): MiddlewareHandler {
  return async (c, next) => {
    if (
      uploadPath.test(c.req.path) ||
      (c.req.method === 'PATCH' && partPath.test(c.req.path)) ||
      ([memoryPath, letterPath, practicePath, csvPath].some((path) => path.test(c.req.path)) &&
        isMultipart(c.req.raw)) ||
      !c.req.raw.body
    )
      return next();
    const body = await readWithinCap(c.req.raw.body);
    if (!body) {
      return c.text(t`That is more than a form can hold (1 MB). Please go back and shorten it.`, 413, {
        Connection: 'close',
      });
    }
    // Spelled out, because Node's Request cannot copy the server adapter's own kind.
    const { url, method, headers, signal } = c.req.raw;
    c.req.raw = new Request(url, { method, headers, signal, body });
    return next();
  };
}

async function readWithinCap(body: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<Blob | null> {
  const reader = body.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  while (size <= maxDiscardedBytes) {
    const { done, value } = await reader.read();
    if (done) break;
    size += value.length;
    if (size <= maxFormBytes) chunks.push(value);
  }
  return size <= maxFormBytes ? new Blob(chunks) : null;
}
