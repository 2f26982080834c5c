import { createHash, randomBytes } from 'node:crypto';

/**
 * A placeholder nonce that marks our own inline scripts while a page is rendered. It never leaves the
 * process: each marked script is allowed by its hash instead, which, unlike a nonce, stays safe when the page
 * is cached.
 */
export const placeholderNonce = randomBytes(18).toString('hex');

const markedScript = new RegExp(`<script[^>]* nonce="${placeholderNonce}"[^>]*>(.*?)</script>`, 'gs');

export function applyContentSecurityPolicy(markedHtml: string): { html: string; policy: string } {
  const hashes = [...markedHtml.matchAll(markedScript)].map(
    ([, script = '']) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
  // The development server injects scripts and opens a socket of its own.
  const scripts = import.meta.env.DEV ? ["'unsafe-inline'"] : new Set(hashes);
  const policy = [
    "default-src 'self'",
    `script-src 'self' ${[...scripts].join(' ')}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "media-src 'self' blob:",
    ...(import.meta.env.DEV ? ["connect-src 'self' ws:", "worker-src 'self' blob:"] : []),
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
  return { html: markedHtml.replaceAll(` nonce="${placeholderNonce}"`, ''), policy };
}

/** The policy for responses that are not pages. If a browser opens one as a page, no script in it runs. */
export const noScriptsPolicy =
  "default-src 'none'; img-src 'self'; media-src 'self'; style-src 'unsafe-inline'; frame-ancestors 'none'";
