import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { findHandoverNote } from '~/features/tributes/memories/handover-words.server';
import { hour } from '~/lib/dates/time';
import type { CookieJar } from '~/platform/http/cookie-jar.server';
import { forgetJustPublished } from '../../send/just-published.server';

const cookie = 'pawlight.accepted';

export interface Arrival {
  /** The memory that holds the note that came with the page. */
  noteId: string | null;
}

export function noteJustAccepted(cookies: CookieJar, memorialId: string): void {
  cookies.set(cookie, memorialId, hour);
  // The giver may have published it on this same phone.
  forgetJustPublished(cookies);
}

export async function takeArrival(
  { cookies, db }: RequestContext,
  grant: Grant<'edit'>,
): Promise<Arrival | null> {
  return cookies.readOnce(cookie) === grant.memorial.id
    ? { noteId: await findHandoverNote(db, grant) }
    : null;
}
