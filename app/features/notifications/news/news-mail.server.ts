import { t } from '@lingui/core/macro';
import { href } from 'react-router';
import type { Phase } from '~/features/memorials/memorial';
import { isTheme } from '~/features/memorials/themes';
import type { Mail, MailBlock } from '~/platform/mail/mail';
import {
  countMemories,
  describeAlbumAddition,
  describeNewEntries,
  describeWaitingEntries,
  quoteEntries,
  type AlbumAddition,
  type NewsEntry,
} from './describe-news';

export interface News {
  memorialId: string;
  petName: string;
  theme: string;
  /** The words to use. They are a living pet's if all of it came before the goodbye, of which a co-owner may not know. */
  phase: Phase;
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

type Subject = (petName: string) => string;

function wording(phase: Phase): { one: Subject; many: Subject; severalPages: string; reason: string } {
  return phase === 'living'
    ? {
        one: (petName) => t`A new story about ${petName}`,
        many: (petName) => t`New stories about ${petName}`,
        severalPages: t`There is more on your pages`,
        reason: t`We write about what is new at most once a day.`,
      }
    : {
        one: (petName) => t`A new memory of ${petName}`,
        many: (petName) => t`New memories of ${petName}`,
        severalPages: t`New memories on your memorials`,
        reason: t`We write about new memories at most once a day.`,
      };
}

/** Each page's part is in its own words. What surrounds them mourns only if every page does. */
export function newsMail({ to, news, baseUrl, unsubscribePath }: Details): Mail {
  const theme = news[0]?.theme;
  const phase = news.some((item) => item.phase === 'living') ? 'living' : 'memorial';
  return {
    to,
    subject: subjectFor(news, phase),
    hasCandle: phase === 'memorial',
    theme: isTheme(theme) ? theme : undefined,
    body: [
      ...news.flatMap((item) => blocksFor(item, baseUrl)),
      { smallPrint: t`There is no hurry. Everything will be there when you are ready.` },
    ],
    unsubscribe: {
      reason: wording(phase).reason,
      url: baseUrl + unsubscribePath,
    },
  };
}

function subjectFor(news: News[], phase: Phase): string {
  const [only] = news;
  if (!only || news.length > 1) return wording(phase).severalPages;
  const memories = countMemories([...only.approved, ...only.waiting]);
  if (memories === 0) return t`Someone is thinking of ${{ petName: only.petName }}`;
  return wording(phase)[memories === 1 ? 'one' : 'many'](only.petName);
}

function blocksFor(
  { memorialId, petName, phase, approved, waiting, album }: News,
  baseUrl: string,
): MailBlock[] {
  const blocks: MailBlock[] = [];
  if (approved.length > 0)
    blocks.push(describeNewEntries(approved, phase, petName), ...quoteEntries(approved, phase));
  else if (album.length > 0) blocks.push(t`There is more on the page for ${petName}.`);
  blocks.push(...album.map(describeAlbumAddition));
  if (blocks.length > 0)
    blocks.push({ button: t`Visit the page`, url: baseUrl + href('/memorial/:id', { id: memorialId }) });

  if (waiting.length > 0) {
    blocks.push(describeWaitingEntries(waiting, phase, petName), {
      button: t`Read what is waiting`,
      url: `${baseUrl}/dashboard/waiting`,
    });
  }
  return blocks;
}
