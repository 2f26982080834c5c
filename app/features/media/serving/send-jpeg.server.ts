import pLimit from 'p-limit';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { hour } from '~/lib/dates/time';
import { recordAttempt, tooManyRequests, type RateLimit } from '~/platform/rate-limit.server';
import { renditionAsJpeg } from '../compose/rendition-as-jpeg.server';

const oneAtATime = pLimit(1);
const saveLimit: RateLimit = { name: 'save-photo', allowed: 1000, within: hour };

/** Responds with a rendition as a JPEG to keep, which every phone and messenger can open. It is made on request. */
export async function sendJpeg(
  { db, files, clientIp }: RequestContext,
  key: string,
  filename: string,
  headers: Headers,
): Promise<Response> {
  const limited = await recordAttempt(db, saveLimit, clientIp);
  if (limited) {
    const message = `That is a great many photos at once. Please save the rest in ${limited.wait}.`;
    return new Response(message, tooManyRequests(limited));
  }
  const jpeg = await oneAtATime(() => files.withLocalFile(key, renditionAsJpeg));
  headers.set('Content-Type', 'image/jpeg');
  headers.set('Content-Length', String(jpeg.length));
  headers.set(
    'Content-Disposition',
    `attachment; filename="photo.jpg"; filename*=UTF-8''${encodeURIComponent(filename)}`,
  );
  return new Response(new Uint8Array(jpeg), { headers });
}
