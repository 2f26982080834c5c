import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useHydrated } from '~/ui/use-hydrated';
import { setGentleMode, useGentleMode } from './gentle-mode';

export function GentleSwitch({ className }: { className?: string }): ReactNode {
  const on = useGentleMode();
  const hydrated = useHydrated();
  return (
    <button
      type="button"
      role="switch"
      aria-checked={on}
      disabled={!hydrated}
      className={clsx('gentle-switch', className)}
      onClick={() => {
        setGentleMode(!on);
      }}
    >
      <span aria-hidden="true" />
      Veil photos until tapped
    </button>
  );
}
