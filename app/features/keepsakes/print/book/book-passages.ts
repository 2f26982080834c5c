import { t } from '@lingui/core/macro';
import type { Passage } from '~/features/artwork/typesetting/passage';
import type { Phase } from '~/features/memorials/memorial';
import type { OfferingKind } from '~/features/tributes/candles-and-flowers/offering';
import { excerpt } from '~/lib/text/excerpt';
import type { BookContent } from './book-content';

function places(): Record<Phase, { tribute: string; memory: (name: string) => string }> {
  return {
    living: { tribute: t`the opening words`, memory: (personName) => t`the story from ${personName}` },
    memorial: { tribute: t`the tribute`, memory: (personName) => t`the memory from ${personName}` },
  };
}

function offeringPlaces(): Record<OfferingKind, (name: string) => string> {
  return {
    candle: (personName) => t`the candle from ${personName}`,
    flower: (personName) => t`the flower from ${personName}`,
    love: (personName) => t`the heart from ${personName}`,
  };
}

export function bookPassages(content: BookContent): Passage[] {
  const { pet, story, details, events, photos, recordings, memories, thanks, dedications } = content;
  const signed = (where: string, words: { name: string; text: string }): Passage => ({
    where,
    text: `${words.name}\n${words.text}`,
  });
  return [
    {
      where: t({ message: 'the name', comment: 'Names the place of some words, in a list' }),
      text: pet.name,
    },
    { where: places()[pet.phase].tribute, text: pet.tribute },
    { where: t({ message: 'the story', comment: 'Names the place of some words, in a list' }), text: story },
    ...details.map(({ label, text }) => ({ where: t`“${label}”`, text })),
    ...events
      .filter(({ kind }) => kind === 'milestone')
      .map(({ title }) => ({ where: t`the milestone “${{ title: excerpt(title, 30) }}”`, text: title })),
    ...[...photos, ...recordings, ...memories.flatMap((memory) => memory.photos ?? [])].map(
      ({ caption = '' }) => ({
        where: t`the caption “${{ caption: excerpt(caption, 30) }}”`,
        text: caption,
      }),
    ),
    ...memories.flatMap((memory) => [
      signed(places()[pet.phase].memory(memory.name), memory),
      ...(memory.replies ?? []).map((reply) =>
        signed(t`the reply from ${{ personName: reply.name }}`, reply),
      ),
    ]),
    ...(thanks ? [signed(t`the note of thanks`, thanks)] : []),
    ...dedications.map((one) => signed(offeringPlaces()[one.offering ?? 'candle'](one.name), one)),
  ].filter(({ text }) => text);
}
