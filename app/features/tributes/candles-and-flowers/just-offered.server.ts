import { minute } from '~/lib/dates/time';
import type { CookieJar } from '~/platform/http/cookie-jar.server';
import { offeringKinds, type Offering } from './offering';

const cookie = 'pawlight.offered';

/** After a tap that came before scripts, or without them, the next page shows the flame and asks for a name. */
export function noteJustOffered(
  cookies: CookieJar,
  { memorialId, kind, key }: Offering & { memorialId: string },
): void {
  cookies.set(cookie, [memorialId, kind, key].join('_'), minute);
}

export function takeJustOffered(cookies: CookieJar, memorialId: string): Offering | undefined {
  const [id, noted, key = ''] = cookies.readOnce(cookie)?.split('_') ?? [];
  const kind = offeringKinds.find((one) => one === noted);
  return id === memorialId && kind ? { kind, key } : undefined;
}
