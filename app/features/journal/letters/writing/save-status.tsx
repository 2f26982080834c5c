import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useHydrated } from '~/ui/use-hydrated';
import type { SaverState } from '../saving/letter-saver';
import { isUnsaved } from '../saving/save-problem';

/** Says nothing until scripts run, since only they save as it is typed. */
export function SaveStatusLine({ state }: { state: SaverState }): ReactNode {
  if (!useHydrated()) return null;
  const text = describe(state);
  return (
    <p key={text} className={clsx('leading-tight', isUnsaved(state.status) && 'font-semibold text-danger')}>
      {text}
    </p>
  );
}

function describe({ status, letter }: SaverState): string {
  if (status === 'saving') return t`Saving...`;
  if (status === 'too-long') return t`Too long to save`;
  if (letter.isDraft && letter.text === '' && !isUnsaved(status)) return t`Saved as you write`;
  if (status === 'saved') return letter.isDraft ? t`Draft saved` : t`Changes saved`;
  return t`Not saved yet`;
}
