import type { Platform } from '~/platform/platform.server';
import { lockMemorial, memorialFromRow } from '../fields/memorial-row.server';
import { assignUrl } from '../urls/assign-url.server';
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
  await db.transaction().execute(async (transaction) => {
    const memorial = memorialFromRow(await lockMemorial(transaction, grant.memorial.id));
    const settled = await assignUrl(transaction, memorial, { knownUrl, retireOldLinks });
    if (!settled) throw new Error('A newly suggested URL was taken by another memorial');
    if (memorial.privacy === privacy && memorial.customUrl === settled.url) return;
    await transaction
      .updateTable('memorials')
      .set({ privacy, custom_url: settled.url, revision: memorial.revision + 1 })
      .where('id', '=', memorial.id)
      .execute();
  });
}
