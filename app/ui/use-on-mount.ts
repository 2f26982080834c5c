import { useEffectEvent, useLayoutEffect } from 'react';

/**
 * Runs once, on mount or hydration. Use it to pick up what was typed before scripts loaded, or what the
 * browser stored on an earlier visit.
 */
export function useOnMount(work: () => void): void {
  const run = useEffectEvent(work);
  useLayoutEffect(() => {
    run();
  }, []);
}
