import { t } from '@lingui/core/macro';
import { href } from 'react-router';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { approvedMemories } from '~/features/memorials/queries/visible-memories.server';
import { truncate } from '~/lib/text';
import type { Database } from '~/platform/database/database.server';
import type { Mail } from '~/platform/mail/mail';
import type { Platform } from '~/platform/platform.server';

/** `lines` name the occasion. `day` chooses the memory, so that each year brings back another. */
export async function reminderMail(
  { db, baseUrl }: Platform,
  grant: Grant<'manage'>,
  { lines, day }: { lines: string[]; day: string },
): Promise<Omit<Mail, 'to'>> {
  const { id, name, theme, privacy } = grant.memorial;
  const page = baseUrl + href('/memorial/:id', { id });
  const memory = await chooseMemory(db, grant, Number(day.slice(0, 4)));
  const askFamily = [
    t`If you would like company, the family can light a candle with you. Nothing is sent until you send it.`,
    { button: t`Ask the family to light a candle`, url: `${page}?send=candle`, isQuiet: true },
  ];
  return {
    subject: t`Thinking of ${{ petName: name }} today`,
    theme,
    hasCandle: true,
    body: [
      [...lines, t`We hope the day is gentle with you.`].join(' '),
      ...(memory ? [{ quote: truncate(memory.text, 600), by: memory.name }] : []),
      { button: t`Visit the page`, url: page },
      ...(privacy === 'private' ? [] : askFamily),
    ],
  };
}

/** One that an owner has put a heart on, if there are any. */
async function chooseMemory(
  db: Database,
  grant: Grant<'manage'>,
  year: number,
): Promise<{ name: string; text: string } | undefined> {
  const memories = await approvedMemories(db, grant, 'wall')
    .select(['name', 'text', 'loved'])
    .where('text', '<>', '')
    .orderBy('loved', 'desc')
    .orderBy('created_at')
    .limit(50)
    .execute();
  const choices = memories.filter(({ loved }) => loved === memories[0]?.loved);
  return choices[year % choices.length];
}
