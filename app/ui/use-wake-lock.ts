import { useEffect } from 'react';

/**
 * Keeps the screen on. The browser releases the lock when the tab is hidden, so it is requested again when
 * the tab is shown.
 */
export function useWakeLock(active: boolean): void {
  useEffect(() => {
    if (!active || !('wakeLock' in navigator)) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const request = (): void => {
      if (!document.hidden) lock = navigator.wakeLock.request('screen').catch(() => null);
    };
    request();
    document.addEventListener('visibilitychange', request);
    return () => {
      document.removeEventListener('visibilitychange', request);
      void lock?.then((held) => held?.release());
    };
  }, [active]);
}
