import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import { use, useId, type ReactNode } from 'react';
import { PhaseContext } from '~/features/memorials/phase-context';
import { useGentleMode } from './use-veils';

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
          {t`Veil photos until tapped`}
        </span>
        <span id={`${id}-hint`}>
          {use(PhaseContext) === 'living'
            ? t`It changes only this device.`
            : t`For days when they are hard to see. It changes only this device.`}
        </span>
      </span>
    </button>
  );
}
