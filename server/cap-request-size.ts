import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';

const maxFormBytes = 1024 * 1024;

/** These stream to disk and enforce the limit for their kind of file as they go. */
const uploadPath = /^\/memorial\/[^/]+\/upload$/;

export function capRequestSize(): MiddlewareHandler {
  const cap = bodyLimit({
    maxSize: maxFormBytes,
    onError: (c) => c.text('That is more than a form can hold (1 MB). Please go back and shorten it.', 413),
  });
  return (c, next) => (uploadPath.test(c.req.path) ? next() : cap(c, next));
}
