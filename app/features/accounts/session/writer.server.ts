import { createHmac } from 'node:crypto';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { day, today } from '~/lib/dates/time';
import { cleanLine, truncate } from '~/lib/text';
import { sha256 } from '~/lib/token.server';
import { firstNameOf } from '../account';
import { maxNameLength } from '../settings/settings';

const cookie = 'pawlight.writer';
const nameCookie = 'pawlight.name';

/** The ids that this viewer's memories may be stored under: their account's and their browser's. */
export function writerIdsOf({ account, cookies }: RequestContext): string[] {
  const key = cookies.get(cookie);
  return [...(account ? [`account:${account.id}`] : []), ...(key ? [`browser:${sha256(key)}`] : [])];
}

/**
 * Returns the viewer's writer id, and sets the writer cookie if they have none. The cookie is derived from
 * their first memory instead of being random: both requests of a double click arrive without a cookie, and
 * must get the same id.
 */
export function getOrCreateWriterId(ctx: RequestContext, firstMemory: string): string {
  const [known] = writerIdsOf(ctx);
  if (known) return known;
  const seed = [ctx.clientIp, ctx.headers.get('user-agent'), today(), firstMemory].join('\n');
  const key = createHmac('sha256', ctx.secret).update(`writer\n${seed}`).digest('base64url');
  ctx.cookies.set(cookie, key, 365 * day);
  return `browser:${sha256(key)}`;
}

/** The name that this viewer last signed with, so that it is asked once. Empty if there is none. */
export function knownWriterName({ account, cookies }: RequestContext): string {
  return truncate(cleanLine(cookies.get(nameCookie) ?? firstNameOf(account?.name ?? '')), maxNameLength);
}

export function rememberWriterName({ cookies }: RequestContext, name: string): void {
  // A browser drops a cookie that is too long, and some proxies the whole response.
  if (encodeURIComponent(name).length < 1000) cookies.set(nameCookie, name, 365 * day);
}

export function forgetWriterName({ cookies }: RequestContext): void {
  if (cookies.get(nameCookie)) cookies.clear(nameCookie);
}
