import { memoryMediaKind } from '~/features/media/queries/memory-photos.server';
import { albumMedia } from '~/features/media/queries/visible-media.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import type { Phase } from '~/features/memorials/memorial';
import { approvedMemories, visibleMemories } from '~/features/memorials/queries/visible-memories.server';
import { plural } from '~/lib/text';
import type { Database } from '~/platform/database/database.server';
import type { Mail } from '~/platform/mail/mail';
import { countEntries, quoteEntries } from '../news/describe-news';
import { phaseForFollower, type FollowerRow } from './follower-access.server';

type Content = Pick<Mail, 'subject' | 'heading' | 'body'>;

/** The time after `since`, up to and including `until`. */
export interface Period {
  since: string;
  until: string;
}

const thanks: Record<
  Phase,
  { subject: (pet: string) => string; opening: (name: string, pet: string) => string }
> = {
  living: {
    subject: (pet) => `A note on the page for ${pet}`,
    opening: (name, pet) => `${name} has written to everyone on the page for ${pet}.`,
  },
  memorial: {
    subject: (pet) => `Thank you for remembering ${pet}`,
    opening: (name, pet) => `${name} has written to everyone who remembered ${pet}.`,
  },
};

/** After the goodbye, anyone's words might tell of it. Those who may not know are only led to the page. */
function mayQuote(follower: FollowerRow, grant: Grant<'follow'>): boolean {
  return phaseForFollower(follower, grant) === grant.memorial.phase;
}

/** A reply, or the owners' thanks. Null if visitors can no longer read it. */
export async function composeAnswer(
  db: Database,
  grant: Grant<'follow'>,
  follower: FollowerRow,
  id: string,
  page: string,
): Promise<Content | null> {
  const answer = await visibleMemories(db, grant)
    .select(['name', 'text', 'reply_to'])
    .where((eb) => eb.and({ id, status: 'approved' }))
    .executeTakeFirst();
  if (!answer) return null;
  const { name, text, reply_to } = answer;
  const pet = grant.memorial.name;
  const quote = mayQuote(follower, grant) ? [{ quote: text, by: name }] : [];
  const { subject, opening } = thanks[phaseForFollower(follower, grant)];
  if (reply_to === grant.memorial.id)
    return {
      subject: subject(pet),
      body: [opening(name, pet), ...quote, { button: 'Visit the page', url: `${page}#wall` }],
    };
  return {
    subject: `${name} replied to you about ${pet}`,
    heading: `${name} replied to you`,
    body: [
      `There is a reply to what you shared about ${pet}.`,
      ...quote,
      { button: 'See it on the page', url: `${page}#memory-${reply_to ?? ''}` },
      {
        smallPrint: 'To answer, open the page in the browser that you wrote from, or with your family link.',
      },
    ],
  };
}

/** What others have added in this period. Null if there is nothing. */
export async function composeWeeklyNews(
  db: Database,
  grant: Grant<'follow'>,
  follower: FollowerRow,
  { since, until }: Period,
  page: string,
): Promise<Content | null> {
  const { writer } = follower;
  const memories = await approvedMemories(db, grant, 'wall')
    .select(['name', 'text', 'offering', 'reply_to', memoryMediaKind.as('mediaKind')])
    .where('shown_at', '>', since)
    .where('shown_at', '<=', until)
    .where('writer', '<>', writer)
    .orderBy('shown_at')
    .execute();
  const { additions } = await albumMedia(db, grant)
    .select(({ fn }) => fn.countAll<number>().as('additions'))
    .where('created_at', '>', since)
    .where('created_at', '<=', until)
    .where('memory_id', 'is', null)
    .where((eb) => eb('writer', 'is', null).or('writer', '<>', writer))
    .executeTakeFirstOrThrow();
  if (memories.length + additions === 0) return null;

  const pet = grant.memorial.name;
  const phase = phaseForFollower(follower, grant);
  return {
    subject: `There is more on the page for ${pet}`,
    heading: `More of ${pet}`,
    body: [
      ...(memories.length > 0 ? [`The page for ${pet} has ${countEntries(memories, phase).phrase}.`] : []),
      ...(mayQuote(follower, grant) ? quoteEntries(memories, phase) : []),
      ...(additions > 0
        ? [`The album has ${plural(additions, 'new picture or recording', 'new pictures or recordings')}.`]
        : []),
      { button: 'Visit the page', url: page },
    ],
  };
}
