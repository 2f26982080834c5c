import { href } from 'react-router';
import { plural } from '~/lib/text';
import { excerpt } from '~/lib/text/excerpt';
import type { Mail } from '~/platform/mail/mailer.server';

/** A memory, or the name on a candle or flower. */
interface Entry {
  name: string;
  text: string;
  offering: 'candle' | 'flower' | null;
}

export interface News {
  memorialId: string;
  petName: string;
  approved: Entry[];
  /** Without their words, because nobody has reviewed these yet and one may be abusive. */
  waiting: Pick<Entry, 'offering'>[];
}

interface Details {
  to: string;
  news: News[];
  baseUrl: string;
  unsubscribePath: string;
}

const quotesShown = 3;

export function newsMail({ to, news, baseUrl, unsubscribePath }: Details): Mail {
  const unsubscribe = baseUrl + unsubscribePath;
  const text = [
    ...news.flatMap((item) => paragraphsFor(item, baseUrl)),
    'There is no hurry. Everything will be there when you are ready.',
    `We write about new memories at most once a day. To stop these emails:\n${unsubscribe}`,
  ].join('\n\n');
  return {
    to,
    subject: subjectFor(news),
    text,
    headers: {
      'List-Unsubscribe': `<${unsubscribe}>`,
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      'Auto-Submitted': 'auto-generated',
    },
  };
}

function subjectFor(news: News[]): string {
  const [only] = news;
  if (!only || news.length > 1) return 'New memories on your memorials';
  const memories = countMemories([...only.approved, ...only.waiting]);
  if (memories === 0) return `Someone is thinking of ${only.petName}`;
  return `${memories === 1 ? 'A new memory' : 'New memories'} of ${only.petName}`;
}

function paragraphsFor({ memorialId, petName, approved, waiting }: News, baseUrl: string): string[] {
  const paragraphs: string[] = [];
  if (approved.length > 0) {
    paragraphs.push(
      `The page for ${petName} has ${describeCounts(approved)}.`,
      ...approved.slice(0, quotesShown).map(quote),
      `Visit the page:\n${baseUrl}${href('/memorial/:id', { id: memorialId })}`,
    );
  }
  if (waiting.length > 0) {
    const subject = `${describeCounts(waiting)} ${countMemories(waiting) === waiting.length ? 'of' : 'for'} ${petName}`;
    paragraphs.push(
      `${subject} ${waiting.length === 1 ? 'is' : 'are'} waiting for approval:\n${baseUrl}/dashboard/waiting`,
    );
  }
  return paragraphs;
}

function countMemories(entries: News['waiting']): number {
  return entries.filter(({ offering }) => !offering).length;
}

function describeCounts(entries: News['waiting']): string {
  const memories = countMemories(entries);
  const names = entries.length - memories;
  return [
    ...(memories > 0 ? [plural(memories, 'new memory', 'new memories')] : []),
    ...(names > 0
      ? [plural(names, 'new name on a candle or flower', 'new names on candles or flowers')]
      : []),
  ].join(' and ');
}

function quote({ name, text, offering }: Entry): string {
  if (text) return `${name} wrote: “${excerpt(text, 200)}”`;
  return offering === 'flower' ? `${name} left a flower.` : `${name} lit a candle.`;
}
