import { useEffectEvent, useLayoutEffect } from 'react';

/**
 * Runs once, on mount or hydration. Use it to pick up what was typed before scripts loaded, or what the
 * browser stored on an earlier visit.
 */
export function useOnArrival(work: () => void): void {
  const arrive = useEffectEvent(work);
  useLayoutEffect(() => {
    arrive();
  }, []);
}
