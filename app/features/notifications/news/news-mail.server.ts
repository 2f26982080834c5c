import { href } from 'react-router';
import { isTheme } from '~/features/memorials/themes';
import type { Mail, MailBlock } from '~/platform/mail/mail';
import {
  countEntries,
  describeAlbumAddition,
  quoteEntries,
  type AlbumAddition,
  type NewsEntry,
} from './describe-news';

export interface News {
  memorialId: string;
  petName: string;
  theme: string;
  approved: NewsEntry[];
  /** Without their words, because nobody has reviewed these yet and one may be abusive. */
  waiting: Pick<NewsEntry, 'offering' | 'reply_to'>[];
  album: AlbumAddition[];
}

interface Details {
  to: string;
  news: News[];
  baseUrl: string;
  unsubscribePath: string;
}

export function newsMail({ to, news, baseUrl, unsubscribePath }: Details): Mail {
  const theme = news[0]?.theme;
  return {
    to,
    subject: subjectFor(news),
    theme: isTheme(theme) ? theme : undefined,
    body: [
      ...news.flatMap((item) => blocksFor(item, baseUrl)),
      { smallPrint: 'There is no hurry. Everything will be there when you are ready.' },
    ],
    unsubscribe: {
      reason: 'We write about new memories at most once a day.',
      url: baseUrl + unsubscribePath,
    },
  };
}

function subjectFor(news: News[]): string {
  const [only] = news;
  if (!only || news.length > 1) return 'New memories on your memorials';
  const { memories } = countEntries([...only.approved, ...only.waiting]);
  if (memories === 0) return `Someone is thinking of ${only.petName}`;
  return `${memories === 1 ? 'A new memory' : 'New memories'} of ${only.petName}`;
}

function blocksFor({ memorialId, petName, approved, waiting, album }: News, baseUrl: string): MailBlock[] {
  const blocks: MailBlock[] = [];
  if (approved.length > 0)
    blocks.push(`The page for ${petName} has ${countEntries(approved).phrase}.`, ...quoteEntries(approved));
  else if (album.length > 0) blocks.push(`There is more on the page for ${petName}.`);
  blocks.push(...album.map(describeAlbumAddition));
  if (blocks.length > 0)
    blocks.push({ button: 'Visit the page', url: baseUrl + href('/memorial/:id', { id: memorialId }) });

  if (waiting.length > 0) {
    const { memories, phrase } = countEntries(waiting);
    const subject = `${phrase} ${memories === waiting.length ? 'of' : 'for'} ${petName}`;
    blocks.push(`${subject} ${waiting.length === 1 ? 'is' : 'are'} waiting for approval.`, {
      button: 'Read what is waiting',
      url: `${baseUrl}/dashboard/waiting`,
    });
  }
  return blocks;
}
