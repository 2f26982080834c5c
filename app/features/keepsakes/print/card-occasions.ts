import type { Pet, Phase } from '~/features/memorials/memorial';

export type CardOccasion = 'celebration' | 'sympathy' | 'thanks' | 'stories';

export interface CardKind {
  occasion: CardOccasion;
  label: string;
  greeting: string;
  message: (name: string) => string;
}

/** The first of each is the default. */
export const cardKinds: Record<Phase, [CardKind, ...CardKind[]]> = {
  living: [
    {
      occasion: 'stories',
      label: 'Ask for stories',
      greeting: 'With love for',
      message: (name) => `We are gathering stories of ${name}.\nWould you add one, or a photo?`,
    },
    {
      occasion: 'thanks',
      label: 'Thank you',
      greeting: 'Thank you for caring for',
      message: (name) => `Thank you for being so good to ${name}.\nIt means so much to us.`,
    },
  ],
  memorial: [
    {
      occasion: 'celebration',
      label: 'Celebration',
      greeting: 'Celebrating the life of',
      message: (name) => `We were so lucky to have ${name}.\nThank you for being part of that life.`,
    },
    {
      occasion: 'sympathy',
      label: 'Sympathy',
      greeting: 'With sympathy, in memory of',
      message: (name) => `I am so sorry about ${name}.\nI am thinking of you.`,
    },
    {
      occasion: 'thanks',
      label: 'Thank you',
      greeting: 'Thank you for caring for',
      message: (name) => `Thank you for being so good to ${name}.\nWe will not forget it.`,
    },
  ],
};

/** An occasion of the other phase, from an old address or the browser's storage, gives way to the default. */
export function cardKindFor(phase: Phase, occasion: string | null): CardKind {
  return cardKinds[phase].find((kind) => kind.occasion === occasion) ?? cardKinds[phase][0];
}

/** What a kind of card says until someone writes their own. */
export interface CardMessage {
  phase: Phase;
  occasion: CardOccasion;
  text: string;
}

export function cardMessagesFor({ name }: Pet): CardMessage[] {
  return (['living', 'memorial'] as const).flatMap((phase) =>
    cardKinds[phase].map(({ occasion, message }) => ({ phase, occasion, text: message(name) })),
  );
}

/** A default message changes with the occasion and the phase. A message that the person wrote is never replaced. */
export function messageFor(
  occasion: CardOccasion,
  typed: string | null,
  { pet, cardMessages }: { pet: Pet; cardMessages: CardMessage[] },
): string {
  if (typed !== null && !cardMessages.some(({ text }) => text === typed)) return typed;
  return cardMessages.find((one) => one.phase === pet.phase && one.occasion === occasion)?.text ?? '';
}
