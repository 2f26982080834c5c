import type { MediaKind } from '~/features/media/limits';
import type { Phase } from '~/features/memorials/memorial';
import { plural } from '~/lib/text';
import { excerpt } from '~/lib/text/excerpt';
import type { MailBlock } from '~/platform/mail/mail';

/** A memory, a reply, or the name on an offering. */
export interface NewsEntry {
  name: string;
  text: string;
  offering: 'candle' | 'flower' | 'love' | null;
  reply_to: string | null;
  mediaKind: MediaKind | null;
}

export interface AlbumAddition {
  /** Empty if it is not signed. */
  name: string;
  kind: MediaKind;
  count: number;
}

const quotesShown = 3;
const list = new Intl.ListFormat('en-US');

const memorialDeeds = {
  candle: (name: string) => `${name} lit a candle.`,
  flower: (name: string) => `${name} left a flower.`,
  love: (name: string) => `${name} sent love.`,
  audio: (name: string) => `${name} recorded a memory for you to hear.`,
  video: (name: string) => `${name} shared a video.`,
  photo: (name: string) => `${name} shared photos.`,
};

const wording: Record<Phase, { deeds: typeof memorialDeeds; written: (count: number) => string }> = {
  living: {
    deeds: { ...memorialDeeds, audio: (name) => `${name} recorded a story for you to hear.` },
    written: (count) => plural(count, 'new story', 'new stories'),
  },
  memorial: { deeds: memorialDeeds, written: (count) => plural(count, 'new memory', 'new memories') },
};

/** The first few, in their writers' words. A recording or a photo is named, and never attached. */
export function quoteEntries(entries: NewsEntry[], phase: Phase): MailBlock[] {
  const { deeds } = wording[phase];
  return entries.slice(0, quotesShown).flatMap(({ name, text, offering, mediaKind }) => {
    const deed = mediaKind ?? (text ? null : offering);
    return [...(deed ? [deeds[deed](name)] : []), ...(text ? [{ quote: excerpt(text, 200), by: name }] : [])];
  });
}

export function countEntries(
  entries: Pick<NewsEntry, 'offering' | 'reply_to'>[],
  phase: Phase,
): {
  memories: number;
  phrase: string;
} {
  const love = entries.filter(({ offering }) => offering === 'love').length;
  const names = entries.filter(({ offering }) => offering).length - love;
  const replies = entries.filter(({ reply_to }) => reply_to).length;
  const memories = entries.length - names - love - replies;
  const counts = [
    memories && wording[phase].written(memories),
    replies && plural(replies, 'new reply', 'new replies'),
    names && plural(names, 'new name on a candle or flower', 'new names on candles or flowers'),
    love && plural(love, 'new name on a heart', 'new names on hearts'),
  ];
  return { memories, phrase: list.format(counts.filter((count) => count !== 0)) };
}

export function describeAlbumAddition({ name, kind, count }: AlbumAddition): string {
  const things = plural(count, kind === 'audio' ? 'recording' : kind);
  return `${name || 'One of the family'} added ${things} to the album.`;
}
