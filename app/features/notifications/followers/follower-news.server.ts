import { plural, t } from '@lingui/core/macro';
import { memoryMediaKind } from '~/features/media/queries/memory-photos.server';
import { albumMedia } from '~/features/media/queries/visible-media.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import type { Phase } from '~/features/memorials/memorial';
import { approvedMemories, visibleMemories } from '~/features/memorials/queries/visible-memories.server';

import type { Database } from '~/platform/database/database.server';
import type { Mail } from '~/platform/mail/mail';
import { describeNewEntries, quoteEntries } from '../news/describe-news';
import { phaseForFollower, type FollowerRow } from './follower-access.server';

type Content = Pick<Mail, 'subject' | 'heading' | 'body'>;

/** The time after `since`, up to and including `until`. */
export interface Period {
  since: string;
  until: string;
}

const thanks: Record<
  Phase,
  { subject: (petName: string) => string; opening: (name: string, petName: string) => string }
> = {
  living: {
    subject: (petName) => t`A note on the page for ${petName}`,
    opening: (name, petName) =>
      t`${{ personName: name }} has written to everyone on the page for ${petName}.`,
  },
  memorial: {
    subject: (petName) => t`Thank you for remembering ${petName}`,
    opening: (name, petName) => t`${{ personName: name }} has written to everyone who remembered ${petName}.`,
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
  const petName = grant.memorial.name;
  const quote = mayQuote(follower, grant) ? [{ quote: text, by: name }] : [];
  const { subject, opening } = thanks[phaseForFollower(follower, grant)];
  if (reply_to === grant.memorial.id)
    return {
      subject: subject(petName),
      body: [opening(name, petName), ...quote, { button: t`Visit the page`, url: `${page}#wall` }],
    };
  return {
    subject: t`${{ personName: name }} replied to you about ${petName}`,
    heading: t`${{ personName: name }} replied to you`,
    body: [
      t`There is a reply to what you shared about ${petName}.`,
      ...quote,
      { button: t`See it on the page`, url: `${page}#memory-${reply_to ?? ''}` },
      {
        smallPrint: t`To answer, open the page in the browser that you wrote from, or with your family link.`,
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

  const petName = grant.memorial.name;
  const phase = phaseForFollower(follower, grant);
  return {
    subject: t`There is more on the page for ${petName}`,
    heading: t`More of ${petName}`,
    body: [
      ...(memories.length > 0 ? [describeNewEntries(memories, phase, petName)] : []),
      ...(mayQuote(follower, grant) ? quoteEntries(memories, phase) : []),
      ...(additions > 0
        ? [
            plural(additions, {
              one: 'The album has # new picture or recording.',
              other: 'The album has # new pictures or recordings.',
            }),
          ]
        : []),
      { button: t`Visit the page`, url: page },
    ],
  };
}
