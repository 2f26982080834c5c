import { href } from 'react-router';
import { plural } from '~/lib/text';
import { excerpt } from '~/lib/text/excerpt';
import type { Mail } from '~/platform/mail/mailer.server';

export interface News {
  memorialId: string;
  petName: string;
  approved: { name: string; text: string; offering: 'candle' | 'flower' | null }[];
  /** Only a count, because nobody has reviewed these memories yet and one may be abusive. */
  waiting: number;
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
  return `${only.approved.length + only.waiting === 1 ? 'A new memory' : 'New memories'} of ${only.petName}`;
}

function paragraphsFor({ memorialId, petName, approved, waiting }: News, baseUrl: string): string[] {
  const paragraphs: string[] = [];
  if (approved.length > 0) {
    paragraphs.push(
      `The page for ${petName} has ${plural(approved.length, 'new memory', 'new memories')}.`,
      ...approved.slice(0, quotesShown).map(quote),
      `Visit the page:\n${baseUrl}${href('/memorial/:id', { id: memorialId })}`,
    );
  }
  if (waiting > 0) {
    const count = plural(waiting, 'new memory', 'new memories');
    paragraphs.push(
      `${count} of ${petName} ${waiting === 1 ? 'is' : 'are'} waiting for approval:\n${baseUrl}/dashboard/waiting`,
    );
  }
  return paragraphs;
}

function quote({ name, text, offering }: News['approved'][number]): string {
  if (text) return `${name} wrote: “${excerpt(text, 200)}”`;
  return offering === 'flower' ? `${name} left a flower.` : `${name} lit a candle.`;
}
