import { select, t } from '@lingui/core/macro';
import type { Pet, Phase } from '~/features/memorials/memorial';

export type CardOccasion = 'celebration' | 'sympathy' | 'thanks' | 'stories';

export interface CardKind {
  occasion: CardOccasion;
  label: string;
  greeting: string;
  message: string;
}

/** The first of each is the default. */
export function cardKinds({ name: petName, gender }: Pet): Record<Phase, [CardKind, ...CardKind[]]> {
  return {
    living: [
      {
        occasion: 'stories',
        label: t`Ask for stories`,
        greeting: t({
          message: select(gender, { other: `With love for` }),
          comment: 'A line of its own, above the pet’s name',
        }),
        message: t({
          message: select(gender, {
            other: `We are gathering stories of ${petName}.\nWould you add one, or a photo?`,
          }),
          comment: 'Suggested words inside a greeting card',
        }),
      },
      {
        occasion: 'thanks',
        label: t({ message: 'Thank you', context: 'kind of card' }),
        greeting: t({
          message: select(gender, { other: `Thank you for caring for` }),
          comment: 'A line of its own, above the pet’s name',
        }),
        message: t({
          message: select(gender, {
            other: `Thank you for being so good to ${petName}.\nIt means so much to us.`,
          }),
          comment: 'Suggested words inside a greeting card',
        }),
      },
    ],
    memorial: [
      {
        occasion: 'celebration',
        label: t({
          message: 'Celebration',
          context: 'kind of card',
          comment: 'Of a pet’s life, after its death',
        }),
        greeting: t({
          message: select(gender, { other: `Celebrating the life of` }),
          comment: 'A line of its own, above the pet’s name',
        }),
        message: t({
          message: select(gender, {
            other: `We were so lucky to have ${petName}.\nThank you for being part of that life.`,
          }),
          comment: 'Suggested words inside a greeting card',
        }),
      },
      {
        occasion: 'sympathy',
        label: t({ message: 'Sympathy', context: 'kind of card' }),
        greeting: t({
          message: select(gender, { other: `With sympathy, in memory of` }),
          comment: 'A line of its own, above the pet’s name',
        }),
        message: t({
          message: select(gender, { other: `I am so sorry about ${petName}.\nI am thinking of you.` }),
          comment: 'Suggested words inside a greeting card',
        }),
      },
      {
        occasion: 'thanks',
        label: t({ message: 'Thank you', context: 'kind of card' }),
        greeting: t({
          message: select(gender, { other: `Thank you for caring for` }),
          comment: 'A line of its own, above the pet’s name',
        }),
        message: t({
          message: select(gender, {
            other: `Thank you for being so good to ${petName}.\nWe will not forget it.`,
          }),
          comment: 'Suggested words inside a greeting card',
        }),
      },
    ],
  };
}

/** An occasion of the other phase, from an old address or the browser's storage, gives way to the default. */
export function cardKindFor(pet: Pet, occasion: string | null): CardKind {
  const kinds = cardKinds(pet)[pet.phase];
  return kinds.find((kind) => kind.occasion === occasion) ?? kinds[0];
}

/** What a kind of card says until someone writes their own. */
export interface CardMessage {
  phase: Phase;
  occasion: CardOccasion;
  text: string;
}

export function cardMessagesFor(pet: Pet): CardMessage[] {
  return (['living', 'memorial'] as const).flatMap((phase) =>
    cardKinds(pet)[phase].map(({ occasion, message }) => ({ phase, occasion, text: message })),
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
