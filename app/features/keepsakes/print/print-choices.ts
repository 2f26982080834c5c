import { plural, t } from '@lingui/core/macro';
import type { Pet } from '~/features/memorials/memorial';
import { usualPaper } from '~/lib/language/usual-paper';
import { cleanText } from '~/lib/text';
import { lengthError } from '~/lib/text/length-error';
import { cardKindFor, messageFor, type CardMessage, type CardOccasion } from './card-occasions';

/** In points. */
export const papers = {
  letter: { width: 612, height: 792 },
  a4: { width: 595.28, height: 841.89 },
} as const;

export function paperLabels(): Record<keyof typeof papers, { label: string }> {
  return { letter: { label: t({ message: 'US Letter', comment: 'A size of paper' }) }, a4: { label: 'A4' } };
}

export const maxMessageLength = 400;
const maxMessageLines = 14;

export interface PrintChoices {
  paper: keyof typeof papers;
  /** Only a book can be square. Anything else is then on `paper`. */
  isSquare: boolean;
  /** The width of a square book's spine, as typed. Empty works it out from the pages. */
  spine: string;
  occasion: CardOccasion;
  /** The message inside a card, as typed. Empty leaves room to write by hand. */
  message: string;
  /** Null for the main photo. */
  photoId: string | null;
  withCode: boolean;
}

export function readPrintChoices(
  query: URLSearchParams,
  content: { pet: Pet; cardMessages: CardMessage[] },
): PrintChoices {
  const { occasion } = cardKindFor(content.pet, query.get('occasion'));
  return {
    paper: oneOf(papers, query.get('paper')) ?? usualPaper(),
    isSquare: query.get('paper') === 'square',
    spine: query.get('spine') ?? '',
    occasion,
    message: messageFor(occasion, query.get('message')?.replaceAll('\r\n', '\n') ?? null, content),
    photoId: query.get('photo'),
    withCode: !query.has('noCode'),
  };
}

/** The values of the form's controls, with '' for one that sends nothing. */
export function fieldsFromPrintChoices({
  paper,
  isSquare,
  spine,
  occasion,
  message,
  photoId,
  withCode,
}: PrintChoices): Record<'paper' | 'spine' | 'occasion' | 'message' | 'photo' | 'noCode', string> {
  return {
    paper: isSquare ? 'square' : paper,
    spine,
    occasion,
    message,
    photo: photoId ?? '',
    noCode: withCode ? '' : 'on',
  };
}

/** An empty message is a choice. Any other empty field is left out. */
export function queryFromFields(fields: Record<string, string>): URLSearchParams {
  return new URLSearchParams(Object.entries(fields).filter(([name, value]) => value || name === 'message'));
}

export function messageProblem(typed: string): string | null {
  const message = cleanText(typed);
  if (message.split('\n').length > maxMessageLines)
    return plural(
      { count: maxMessageLines },
      { other: `A card has room for # lines. Please join or remove a few.` },
    );
  return lengthError(message, maxMessageLength, (count) =>
    plural(count, { other: 'The message can be up to # characters.' }),
  );
}

function oneOf<Key extends string>(options: Record<Key, unknown>, value: string | null): Key | null {
  return value !== null && Object.hasOwn(options, value) ? (value as Key) : null;
}
