import { useRef, type PointerEvent } from 'react';
import { rightwardStep } from '~/lib/language/reading-order';

const leastDistance = 48;

interface Swipe {
  begin: (event: PointerEvent) => void;
  end: (event: PointerEvent) => void;
}

/** Calls `onSwipe` with 1 for a swipe that turns to the next page, and -1 for one back. A second finger cancels it. */
export function useSwipe(onSwipe: (step: number) => void): Swipe {
  const start = useRef<{ x: number; y: number }>(null);
  return {
    begin({ isPrimary, clientX, clientY }) {
      start.current = isPrimary ? { x: clientX, y: clientY } : null;
    },
    end({ clientX, clientY }) {
      if (!start.current) return;
      const [across, down] = [clientX - start.current.x, clientY - start.current.y];
      start.current = null;
      if (Math.abs(across) > Math.max(leastDistance, Math.abs(down)))
        onSwipe(-Math.sign(across) * rightwardStep());
    },
  };
}
