import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { minute } from '~/lib/dates/time';
import type { Notice } from '~/lib/notice';
import type { CookieJar } from './cookie-jar.server';

const cookie = 'pawlight.notice';

const stored = z.object({
  id: z.string(),
  title: z.string(),
  description: z.string().optional(),
  tone: z.enum(['success', 'error']).optional(),
});

/** Leaves a notice for the next page, which shows an error as a banner and anything else as a toast. */
export function setFlashNotice(cookies: CookieJar, notice: Notice): void {
  cookies.set(cookie, JSON.stringify({ ...notice, id: randomUUID() }), minute);
}

export function takeFlashNotice(cookies: CookieJar): (Notice & { id: string }) | null {
  const value = cookies.readOnce(cookie);
  if (!value) return null;
  try {
    return stored.parse(JSON.parse(value));
  } catch {
    return null;
  }
}
