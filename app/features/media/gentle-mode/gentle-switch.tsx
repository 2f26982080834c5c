import clsx from 'clsx';
import { use, useId, type ReactNode } from 'react';
import type { Phase } from '~/features/memorials/memorial';
import { PhaseContext } from '~/features/memorials/phase-context';
import { useGentleMode } from './use-veils';

const hints: Record<Phase, string> = {
  living: 'It changes only this device.',
  memorial: 'For days when they are hard to see. It changes only this device.',
};

export function GentleSwitch({ className }: { className?: string }): ReactNode {
  const id = useId();
  return (
    <button
      type="button"
      role="switch"
      aria-checked={useGentleMode()}
      aria-labelledby={`${id}-label`}
      aria-describedby={`${id}-hint`}
      suppressHydrationWarning
      className={clsx('gentle-switch', className)}
    >
      <i aria-hidden="true" />
      <span>
        <span id={`${id}-label`} className="block font-semibold">
          Veil photos until tapped
        </span>
        <span id={`${id}-hint`}>{hints[use(PhaseContext)]}</span>
      </span>
    </button>
  );
}
