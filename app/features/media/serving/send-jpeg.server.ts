import { t } from '@lingui/core/macro';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { hour } from '~/lib/dates/time';
import { refusalResponse } from '~/platform/heavy-work/refusal-response.server';
import type { Requester } from '~/platform/heavy-work/requester';
import { recordAttempt, tooManyRequests, type RateLimit } from '~/platform/rate-limit.server';
import { jpegOfRendition } from '../compose/make-jpeg.server';

const saveLimit: RateLimit = { name: 'save-photo', allowed: 1000, within: hour };

/** Responds with a rendition as a JPEG to keep, which every phone and messenger can open. It is made on request. */
export async function sendJpeg(
  { db, files, clientIp }: RequestContext,
  key: string,
  filename: string,
  headers: Headers,
  requester: Requester,
): Promise<Response> {
  const limited = await recordAttempt(db, saveLimit, clientIp);
  if (limited) {
    const message = t`That is a great many photos at once. Please save the rest in ${{ wait: limited.wait }}.`;
    return new Response(message, tooManyRequests(limited));
  }
  const jpeg = await files
    .withLocalFile(key, (path) => jpegOfRendition(requester, path))
    .catch(refusalResponse);
  if (jpeg instanceof Response) return jpeg;
  headers.set('Content-Type', 'image/jpeg');
  headers.set('Content-Length', String(jpeg.length));
  headers.set(
    'Content-Disposition',
    `attachment; filename="photo.jpg"; filename*=UTF-8''${encodeURIComponent(filename)}`,
  );
  return new Response(new Uint8Array(jpeg), { headers });
}
