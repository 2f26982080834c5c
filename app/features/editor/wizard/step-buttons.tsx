import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Phase } from '~/features/memorials/memorial';
import { lastStep } from './drafts/draft';

function publishLabels(phase: Phase): string {
  return { living: t`Publish Page`, memorial: t`Publish Memorial` }[phase];
}

interface Props {
  phase: Phase;
  step: number;
  canAdvance: boolean;
  publishing: boolean;
}

export function StepButtons({ phase, step, canAdvance, publishing }: Props): ReactNode {
  return (
    <div className="flex gap-3 border-t border-line pt-6">
      {step > 1 && (
        <button name="goTo" value={step - 1} disabled={publishing} className="button-outline">
          {t({ message: 'Back', context: 'previous step' })}
        </button>
      )}
      {/* Separate keys, so that a double tap on Next does not land on a button that has become Publish. */}
      {step < lastStep ? (
        <button
          key="next"
          name="goTo"
          value={step + 1}
          disabled={!canAdvance}
          className="button ms-auto min-w-36 max-sm:flex-1"
        >
          {t({ message: 'Next', context: 'next step' })}
        </button>
      ) : (
        <button
          key="publish"
          name="intent"
          value="publish"
          disabled={!canAdvance || publishing}
          className="button ms-auto max-sm:flex-1"
        >
          <span key={String(publishing)}>{publishing ? t`Publishing...` : publishLabels(phase)}</span>
        </button>
      )}
    </div>
  );
}
