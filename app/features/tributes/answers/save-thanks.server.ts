import { randomUUID } from 'node:crypto';
import { t } from '@lingui/core/macro';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { memoryMark, takedownReasonFor } from '~/features/memorials/access/takedown-marks.server';
import { changeMemorial } from '~/features/memorials/change-memorial.server';
import { tellFollowersOfAnswer } from '~/features/notifications/followers/mail-followers.server';
import { day, timestamp } from '~/lib/dates/time';
import type { Platform } from '~/platform/platform.server';
import { recordAttempt, type RateLimit } from '~/platform/rate-limit.server';
import { announceAnswer } from '../live/announcements.server';
import type { MemoryInput } from '../memories/memory';
import { readThanks } from './read-answers.server';

/** Removing the note and writing another must not be a way to mail followers again and again. */
const mailedThanks: RateLimit = { name: 'thanks-mail', allowed: 1, within: 7 * day };

/** A page has one note. Changing its words sends no email. */
export async function saveThanks(
  { db }: Platform,
  grant: Grant<'moderate'>,
  writer: string,
  words: MemoryInput,
): Promise<{ done: string } | { problem: string }> {
  if (await takedownReasonFor(db, memoryMark(grant.memorial.publishedAt, words)))
    return { problem: t`These words were taken down by the people who run this site.` };

  return changeMemorial(db, grant, async (transaction, locked) => {
    if (locked.privacy === 'private' || !locked.show_tributes)
      return {
        problem: t`No one else could read this now, because the page is private or its wall is switched off.`,
      };
    const earlier = await readThanks(transaction, grant);
    await announceAnswer(transaction, locked.id, locked.id);
    if (earlier) {
      await transaction
        .updateTable('memories')
        .set({ ...words, writer, status: 'approved' })
        .where('id', '=', earlier.id)
        .execute();
      return { done: t`Your note is saved.` };
    }

    const id = randomUUID();
    await transaction
      .insertInto('memories')
      .values({
        ...words,
        id,
        writer,
        memorial_id: locked.id,
        reply_to: locked.id,
        fingerprint: id,
        status: 'approved',
        created_at: timestamp(),
      })
      .execute();
    if (await recordAttempt(transaction, mailedThanks, locked.id))
      return {
        done: t`Your note is on the page. It was not emailed, since your last one was sent this week.`,
      };
    await tellFollowersOfAnswer(transaction, locked, id, 'everyone');
    return { done: t`Your note is on the page, and on its way to anyone who asked to hear.` };
  });
}
