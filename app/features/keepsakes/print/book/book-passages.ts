import type { Passage } from '~/features/artwork/typesetting/passage';
import { excerpt } from '~/lib/text/excerpt';
import type { BookContent } from './book-content';

export function bookPassages(content: BookContent): Passage[] {
  const { pet, story, details, events, photos, recordings, memories, thanks, dedications } = content;
  const signed = (where: string, words: { name: string; text: string }): Passage => ({
    where,
    text: `${words.name}\n${words.text}`,
  });
  return [
    { where: 'the name', text: pet.name },
    { where: 'the tribute', text: pet.tribute },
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
      signed(`the memory from ${memory.name}`, memory),
      ...(memory.replies ?? []).map((reply) => signed(`the reply from ${reply.name}`, reply)),
    ]),
    ...(thanks ? [signed('the note of thanks', thanks)] : []),
    ...dedications.map((one) =>
      signed(one.offering === 'flower' ? `the flower from ${one.name}` : `the candle from ${one.name}`, one),
    ),
  ].filter(({ text }) => text);
}
