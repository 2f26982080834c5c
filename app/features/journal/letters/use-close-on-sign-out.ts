import { useEffect, useState } from 'react';
import { erasedAt } from '~/lib/browser/kept-input';

/** Signing out in another tab must not leave letters on a shared screen. A tab with unsaved words stays. */
export function useCloseOnSignOut(holdsUnsaved: boolean): void {
  const [erasedBefore] = useState(() => erasedAt.read());
  useEffect(() => {
    if (holdsUnsaved) return;
    const close = (): void => {
      if (erasedAt.read() !== erasedBefore) location.reload();
    };
    addEventListener('storage', close);
    // A phone tells a sleeping tab nothing.
    document.addEventListener('visibilitychange', close);
    return () => {
      removeEventListener('storage', close);
      document.removeEventListener('visibilitychange', close);
    };
  }, [erasedBefore, holdsUnsaved]);
}
