import { useEffect } from 'react';
import { holdWakeLock } from '~/lib/browser/wake-lock';

export function useWakeLock(active: boolean): void {
  useEffect(() => (active ? holdWakeLock() : undefined), [active]);
}
