import type { Grant } from '~/features/memorials/access/authorize.server';
import {
  isWider,
  guestPostsAfterChange,
  wouldEnterGallery,
  type Privacy,
} from '~/features/memorials/access/privacy';
import { changeMemorial } from '~/features/memorials/change-memorial.server';
import { memorialFromRow } from '~/features/memorials/fields/memorial-row.server';
import { assignUrl } from '~/features/memorials/urls/assign-url.server';
import { setMemorialColumns } from '~/features/memorials/write-memorial-row.server';
import { showOwnersOnlyMemories } from '~/features/tributes/memories/decide-on-memory.server';
import type { Platform } from '~/platform/platform.server';
import type { PrivacyOptions } from './audience';

interface Change extends PrivacyOptions {
  privacy: Privacy;
  /** The privacy when the form was loaded, if the form says. */
  knownPrivacy: Privacy | null;
  /** The form was for a living pet, and so said that Public stays out of the gallery. */
  knownLiving?: boolean;
  /** The custom URL when the form was loaded. If the form is submitted twice, the URL is replaced only once. */
  knownUrl: string | null;
}

/** Changes nothing, and returns `stale`, if someone has narrowed the audience since the form was loaded. */
export function changePrivacy(
  { db }: Platform,
  grant: Grant<'edit'>,
  { privacy, knownPrivacy, knownLiving, knownUrl, retireOldLinks, showMemoriesUntil }: Change,
): Promise<'saved' | 'stale'> {
  return changeMemorial(db, grant, async (transaction, locked) => {
    const memorial = memorialFromRow(locked);
    if (knownPrivacy && knownPrivacy !== memorial.privacy && isWider(privacy, memorial.privacy))
      return 'stale';
    if (knownLiving && wouldEnterGallery(memorial, privacy)) return 'stale';

    const settled = await assignUrl(transaction, memorial, { saved: memorial, knownUrl, retireOldLinks });
    if (!settled) throw new Error('A newly suggested URL was taken by another memorial');
    if (showMemoriesUntil && privacy !== 'private')
      await showOwnersOnlyMemories(transaction, locked, showMemoriesUntil);
    if (memorial.privacy === privacy && memorial.customUrl === settled.url) return 'saved';

    await setMemorialColumns(transaction, locked, {
      privacy,
      guest_posts: guestPostsAfterChange(memorial.privacy, privacy, memorial.chosenGuestPosts),
      custom_url: settled.url,
      revision: memorial.revision + 1,
    });
    return 'saved';
  });
}
