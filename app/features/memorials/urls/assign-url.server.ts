import type { Database } from '~/platform/database/database.server';
import type { Memorial } from '../memorial';
import { claimUrl, retireUrls, suggestUrl } from './claim-url.server';

/**
 * Claims the memorial's custom URL, or returns null when it is taken. With `retireOldLinks`, it also retires
 * the old URLs and replaces `customUrl` with one that is hard to guess, unless this person chose it or the
 * same form has already replaced it. `knownUrl` is the URL when that form was loaded.
 */
export async function assignUrl(
  transaction: Database,
  { id, name, passingDate, customUrl }: Pick<Memorial, 'id' | 'name' | 'passingDate' | 'customUrl'>,
  { saved, knownUrl, retireOldLinks }: { saved: Memorial; knownUrl: string | null; retireOldLinks: boolean },
): Promise<{ url: string | null } | null> {
  // Until the page is unlisted this is no repeat, so a URL that someone else has given it is an old link too.
  const oldUrl = saved.privacy === 'unlisted' ? knownUrl : saved.customUrl;
  const url =
    retireOldLinks && customUrl === oldUrl
      ? await suggestUrl(transaction, { name, passingDate, privacy: 'unlisted' })
      : customUrl;
  if (url && !(await claimUrl(transaction, url, id))) return null;
  if (retireOldLinks) await retireUrls(transaction, id, url);
  return { url };
}
