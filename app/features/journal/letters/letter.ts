import { href } from 'react-router';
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
  return lengthError('A letter', text, maxLetterLength);
}

export function lettersPath(memorialId: string): string {
  return href('/memorial/:id/letters', { id: memorialId });
}

export function letterPath(letterId: string): string {
  return href('/letters/:letterId', { letterId });
}

export function changeLetterPath(memorialId: string, letterId: string): string {
  return `${lettersPath(memorialId)}?letter=${letterId}`;
}
