import { useEffectEvent, useLayoutEffect } from 'react';

/**
 * Runs once, as scripts take over the page: the moment to pick up what was typed before they arrived, or
 * what the browser kept from an earlier visit.
 */
export function useOnArrival(work: () => void): void {
  const arrive = useEffectEvent(work);
  useLayoutEffect(() => {
    arrive();
  }, []);
}
