import type { Database } from '~/platform/database/database.server';
import type { Memorial } from '../memorial';
import { claimUrl, retireUrls, suggestUrl } from './claim-url.server';

/**
 * Claims the memorial's custom URL, or returns null when it is taken. With `retireOldLinks`, it also retires
 * the old URLs and replaces `customUrl` with one that is hard to guess, unless `customUrl` has already
 * changed from `knownUrl`.
 */
export async function assignUrl(
  transaction: Database,
  { id, name, passingDate, customUrl }: Pick<Memorial, 'id' | 'name' | 'passingDate' | 'customUrl'>,
  { knownUrl, retireOldLinks }: { knownUrl: string | null; retireOldLinks: boolean },
): Promise<{ url: string | null } | null> {
  const url =
    retireOldLinks && customUrl === knownUrl
      ? await suggestUrl(transaction, { name, passingDate, privacy: 'unlisted' })
      : customUrl;
  if (url && !(await claimUrl(transaction, url, id))) return null;
  if (retireOldLinks) await retireUrls(transaction, id, url);
  return { url };
}
