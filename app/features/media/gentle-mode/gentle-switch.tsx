import clsx from 'clsx';
import { useId, type ReactNode } from 'react';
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
          Veil photos until tapped
        </span>
        <span id={`${id}-hint`}>For days when they are hard to see. It changes only this device.</span>
      </span>
    </button>
  );
}
