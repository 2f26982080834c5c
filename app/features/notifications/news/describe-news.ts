import { plural, select, t } from '@lingui/core/macro';
import type { MediaKind } from '~/features/media/limits';
import type { Phase } from '~/features/memorials/memorial';
import { currentLocale } from '~/lib/language/current-language';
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

const memorialDeeds = {
  candle: (name: string) => t`${{ personName: name }} lit a candle.`,
  flower: (name: string) => t`${{ personName: name }} left a flower.`,
  love: (name: string) => t`${{ personName: name }} sent love.`,
  audio: (name: string) => t`${{ personName: name }} recorded a memory for you to hear.`,
  video: (name: string) => t`${{ personName: name }} shared a video.`,
  photo: (name: string) => t`${{ personName: name }} shared photos.`,
};

const deedsByPhase: Record<Phase, typeof memorialDeeds> = {
  living: { ...memorialDeeds, audio: (name) => t`${{ personName: name }} recorded a story for you to hear.` },
  memorial: memorialDeeds,
};

/** The first few, in their writers' words. A recording or a photo is named, and never attached. */
export function quoteEntries(entries: NewsEntry[], phase: Phase): MailBlock[] {
  const deeds = deedsByPhase[phase];
  return entries.slice(0, quotesShown).flatMap(({ name, text, offering, mediaKind }) => {
    const deed = mediaKind ?? (text ? null : offering);
    return [...(deed ? [deeds[deed](name)] : []), ...(text ? [{ quote: excerpt(text, 200), by: name }] : [])];
  });
}

type CountedEntry = Pick<NewsEntry, 'offering' | 'reply_to'>;

/** Leaves out replies, candles, flowers and hearts. */
export function countMemories(entries: CountedEntry[]): number {
  return entries.filter(({ offering, reply_to }) => !offering && !reply_to).length;
}

export function describeNewEntries(entries: CountedEntry[], phase: Phase, petName: string): string {
  const newThings = listEntries(entries, phase);
  return t({
    message: `The page for ${petName} has ${newThings}.`,
    comment:
      '{newThings} is a list in the nominative, such as “2 new memories and 1 new reply”. It can follow a colon.',
  });
}

export function describeWaitingEntries(entries: CountedEntry[], phase: Phase, petName: string): string {
  const count = entries.length;
  if (countMemories(entries) < count) {
    const newThings = listEntries(entries, phase);
    return t({
      message: plural(count, {
        one: `${newThings} for ${petName} is waiting for approval.`,
        other: `${newThings} for ${petName} are waiting for approval.`,
      }),
      comment:
        '{newThings} is a list in the nominative, such as “2 new memories and 1 new reply”. It can follow a colon.',
    });
  }
  return phase === 'living'
    ? plural(count, {
        one: `# new story of ${petName} is waiting for approval.`,
        other: `# new stories of ${petName} are waiting for approval.`,
      })
    : plural(count, {
        one: `# new memory of ${petName} is waiting for approval.`,
        other: `# new memories of ${petName} are waiting for approval.`,
      });
}

function listEntries(entries: CountedEntry[], phase: Phase): string {
  const hearts = entries.filter(({ offering }) => offering === 'love').length;
  const names = entries.filter(({ offering }) => offering).length - hearts;
  const replies = entries.filter(({ reply_to }) => reply_to).length;
  const stories = phase === 'living' ? countMemories(entries) : 0;
  const memories = phase === 'memorial' ? countMemories(entries) : 0;
  const counts = [
    stories &&
      t({
        message: plural(stories, { one: '# new story', other: '# new stories' }),
        comment: 'An item of the list {newThings}, in an email. Use the nominative.',
      }),
    memories &&
      t({
        message: plural(memories, { one: '# new memory', other: '# new memories' }),
        comment: 'An item of the list {newThings}, in an email. Use the nominative.',
      }),
    replies &&
      t({
        message: plural(replies, { one: '# new reply', other: '# new replies' }),
        comment: 'An item of the list {newThings}, in an email. Use the nominative.',
      }),
    names &&
      t({
        message: plural(names, {
          one: '# new name on a candle or flower',
          other: '# new names on candles or flowers',
        }),
        comment: 'An item of the list {newThings}, in an email. Use the nominative.',
      }),
    hearts &&
      t({
        message: plural(hearts, { one: '# new name on a heart', other: '# new names on hearts' }),
        comment: 'An item of the list {newThings}, in an email. Use the nominative.',
      }),
  ];
  return new Intl.ListFormat(currentLocale()).format(counts.filter((count) => count !== 0));
}

export function describeAlbumAddition({ name: personName, kind, count }: AlbumAddition): string {
  return personName
    ? select(kind, {
        audio: plural(count, {
          one: `${personName} added # recording to the album.`,
          other: `${personName} added # recordings to the album.`,
        }),
        video: plural(count, {
          one: `${personName} added # video to the album.`,
          other: `${personName} added # videos to the album.`,
        }),
        other: plural(count, {
          one: `${personName} added # photo to the album.`,
          other: `${personName} added # photos to the album.`,
        }),
      })
    : select(kind, {
        audio: plural(count, {
          one: `One of the family added # recording to the album.`,
          other: `One of the family added # recordings to the album.`,
        }),
        video: plural(count, {
          one: `One of the family added # video to the album.`,
          other: `One of the family added # videos to the album.`,
        }),
        other: plural(count, {
          one: `One of the family added # photo to the album.`,
          other: `One of the family added # photos to the album.`,
        }),
      });
}
