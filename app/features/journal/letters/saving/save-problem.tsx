import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { withReturnPath } from '~/features/accounts/return-path';
import { Alert } from '~/ui/alert';
import { letterLengthError, lettersPath, maxLetters } from '../letter';
import type { SaverState, SaveStatus } from './letter-saver';

const problems = (): Partial<Record<SaveStatus, string>> => ({
  'too-long': t`This letter is too long to save. You could move part of it to a second letter.`,
  unreachable: t`We cannot reach the site just now, and will keep trying.`,
  'signed-out': t`You have been signed out. Please sign in again or open your recovery link, then come back to this tab and save your letter.`,
  'no-access': t`Letters can no longer be begun on this page. Please copy your words to somewhere of your own.`,
  'too-many': plural(maxLetters, {
    other: `One person can keep # letters. Please delete an earlier one, then save this again.`,
  }),
  'too-fast': t`A great deal has been saved in a short time. Please wait a little, then save again.`,
  conflict: t`This letter was changed somewhere else. Please copy your words, and reload the page.`,
});

export function isUnsaved(status: SaveStatus): boolean {
  return status in problems();
}

type Props = Pick<SaverState, 'letter' | 'status' | 'isOnDevice'> & { memorialId: string };

/** Why the letter is not saved, and where its words are meanwhile. */
export function SaveProblemAlert({ memorialId, letter, status, isOnDevice }: Props): ReactNode {
  if (!isUnsaved(status)) return null;
  const problem = (status === 'too-long' && letterLengthError(letter.text.trim())) || problems()[status];
  // Kept words return on the page's own sheet, which this writer can no longer open.
  const willReturn = isOnDevice && status !== 'no-access';
  return (
    <Alert>
      <p key={problem}>{problem}</p>
      <p key={String(willReturn)}>
        {willReturn
          ? t`Your words are kept on this device.`
          : t`Your words are only in this tab, so please keep it open.`}
      </p>
      {status === 'signed-out' && (
        <a
          href={withReturnPath('/login', lettersPath(memorialId))}
          target="_blank"
          className="button-outline mt-3"
        >
          {t`Sign in, in a new tab`}
        </a>
      )}
    </Alert>
  );
}
