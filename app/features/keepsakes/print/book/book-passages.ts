import type { Passage } from '~/features/artwork/typesetting/passage';
import type { Phase } from '~/features/memorials/memorial';
import type { OfferingKind } from '~/features/tributes/candles-and-flowers/offering';
import { excerpt } from '~/lib/text/excerpt';
import type { BookContent } from './book-content';

const places: Record<Phase, { tribute: string; memory: (name: string) => string }> = {
  living: { tribute: 'the opening words', memory: (name) => `the story from ${name}` },
  memorial: { tribute: 'the tribute', memory: (name) => `the memory from ${name}` },
};

const offeringPlaces: Record<OfferingKind, (name: string) => string> = {
  candle: (name) => `the candle from ${name}`,
  flower: (name) => `the flower from ${name}`,
  love: (name) => `the heart from ${name}`,
};

export function bookPassages(content: BookContent): Passage[] {
  const { pet, story, details, events, photos, recordings, memories, thanks, dedications } = content;
  const signed = (where: string, words: { name: string; text: string }): Passage => ({
    where,
    text: `${words.name}\n${words.text}`,
  });
  return [
    { where: 'the name', text: pet.name },
    { where: places[pet.phase].tribute, text: pet.tribute },
    { where: 'the story', text: story },
    ...details.map(({ label, text }) => ({ where: `“${label}”`, text })),
    ...events
      .filter(({ kind }) => kind === 'milestone')
      .map(({ title }) => ({ where: `the milestone “${excerpt(title, 30)}”`, text: title })),
    ...[...photos, ...recordings, ...memories.flatMap((memory) => memory.photos ?? [])].map(
      ({ caption = '' }) => ({
        where: `the caption “${excerpt(caption, 30)}”`,
        text: caption,
      }),
    ),
    ...memories.flatMap((memory) => [
      signed(places[pet.phase].memory(memory.name), memory),
      ...(memory.replies ?? []).map((reply) => signed(`the reply from ${reply.name}`, reply)),
    ]),
    ...(thanks ? [signed('the note of thanks', thanks)] : []),
    ...dedications.map((one) => signed(offeringPlaces[one.offering ?? 'candle'](one.name), one)),
  ].filter(({ text }) => text);
}
