import type { Grant } from '~/features/memorials/access/authorize.server';
import { guestPostsAfterChange, type Privacy } from '~/features/memorials/access/privacy';
import { changeMemorial } from '~/features/memorials/change-memorial.server';
import { memorialFromRow } from '~/features/memorials/fields/memorial-row.server';
import { readLife } from '~/features/memorials/life/life-row.server';
import type { Memorial } from '~/features/memorials/memorial';
import { setMemorialColumns } from '~/features/memorials/write-memorial-row.server';
import { setPagePassword } from '~/features/sharing/page-password/page-password.server';
import type { Platform } from '~/platform/platform.server';
import { checkPassingDate } from './check-passing-date';
import type { GoodbyeFields } from './goodbye';

export type GoodbyeResult =
  | { outcome: 'saved' }
  /** The page was a memorial already, with another date. */
  | { outcome: 'date-kept' }
  | { outcome: 'invalid'; dateProblem: string };

/** Makes a living pet's page a memorial. On one that is a memorial already, it can only make the page private. */
export function sayGoodbye(
  platform: Platform,
  grant: Grant<'edit'>,
  fields: GoodbyeFields,
): Promise<GoodbyeResult> {
  return changeMemorial(platform.db, grant, async (transaction, locked) => {
    const memorial = memorialFromRow(locked);
    const { homecoming } = await readLife(transaction, grant);
    const { date, problem } = checkPassingDate(fields.passingDate, { ...memorial, homecoming });
    const isLiving = memorial.phase === 'living';
    if (isLiving && problem) return { outcome: 'invalid', dateProblem: problem };

    const privacy = fields.makePrivate ? 'private' : privacyAfterGoodbye(memorial);
    if (isLiving || privacy !== memorial.privacy) {
      await setMemorialColumns(transaction, locked, {
        phase: 'memorial',
        had_goodbye: isLiving ? 1 : locked.had_goodbye,
        death_date: isLiving ? date : memorial.passingDate,
        privacy,
        guest_posts: guestPostsAfterChange(memorial.privacy, privacy, memorial.chosenGuestPosts),
        revision: memorial.revision + 1,
      });
    }
    // A public page does not ask for its password. Unlisted, it would begin to, and shut the family out that day.
    if (memorial.privacy === 'public' && privacy === 'unlisted' && memorial.hasPassword)
      await setPagePassword({ ...platform, db: transaction }, grant, null);
    return { outcome: isLiving || date === memorial.passingDate ? 'saved' : 'date-kept' };
  });
}

/** As a memorial, a public page would enter the gallery and search engines. */
function privacyAfterGoodbye({ phase, privacy }: Memorial): Privacy {
  return phase === 'living' && privacy === 'public' ? 'unlisted' : privacy;
}
