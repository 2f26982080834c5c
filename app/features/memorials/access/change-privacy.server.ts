import type { Platform } from '~/platform/platform.server';
import { changeMemorial } from '../change-memorial.server';
import { memorialFromRow } from '../fields/memorial-row.server';
import { assignUrl } from '../urls/assign-url.server';
import { setMemorialColumns } from '../write-memorial-row.server';
import type { Grant } from './authorize.server';
import type { Privacy } from './privacy';

interface Change {
  privacy: Privacy;
  retireOldLinks: boolean;
  /**
   * The custom URL when the form was loaded. If the form is submitted twice, the URL is replaced only once.
   */
  knownUrl: string | null;
}

export async function changePrivacy(
  { db }: Platform,
  grant: Grant<'edit'>,
  { privacy, retireOldLinks, knownUrl }: Change,
): Promise<void> {
  await changeMemorial(db, grant, async (transaction, locked) => {
    const memorial = memorialFromRow(locked);
    const settled = await assignUrl(transaction, memorial, { knownUrl, retireOldLinks });
    if (!settled) throw new Error('A newly suggested URL was taken by another memorial');
    if (memorial.privacy === privacy && memorial.customUrl === settled.url) return;
    await setMemorialColumns(transaction, locked, {
      privacy,
      custom_url: settled.url,
      revision: memorial.revision + 1,
    });
  });
}
