import { plural } from '@lingui/core/macro';
import { href } from 'react-router';
import { sharePath, type Memorial, type Pet } from '~/features/memorials/memorial';
import { lengthError } from '~/lib/text/length-error';

export const maxLetterLength = 20_000;
/** For one account, over all of its pages. */
export const maxLetters = 5000;

export interface Letter {
  id: string;
  /** Null once the memorial has been erased. */
  memorialId: string | null;
  petName: string;
  text: string;
  /** `YYYY-MM-DD`, by the writer's own calendar. */
  writtenOn: string;
  isDraft: boolean;
}

export function letterLengthError(text: string): string | null {
  return lengthError(text, maxLetterLength, (count) =>
    plural(count, { other: 'A letter can be up to # characters.' }),
  );
}

/** Makes a private page, and goes on to its letters. */
export const firstLetterPath = '/create?start=letter';

export function lettersPath(memorialId: string): string {
  return href('/memorial/:id/letters', { id: memorialId });
}

export function letterPath(letterId: string): string {
  return href('/letters/:letterId', { letterId });
}

export function changeLetterPath(memorialId: string, letterId: string): string {
  return `${lettersPath(memorialId)}?letter=${letterId}`;
}

/** What the letters' screens show of the page that they were written on, while the writer can still manage it. */
export interface LetterPage extends Pick<Pet, 'name' | 'gender' | 'phase' | 'theme'> {
  id: string;
  path: string;
}

export function letterPageOf(memorial: Memorial): LetterPage {
  const { id, name, gender, phase, theme } = memorial;
  return { id, name, gender, phase, theme, path: sharePath(memorial) };
}
