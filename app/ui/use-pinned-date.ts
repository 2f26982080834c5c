import { useEffect, useEffectEvent, useRef, useState, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import { pinRelativeDate, type PinnedDate } from '~/lib/dates/pin-date';

interface PinnedDateInput {
  ref: RefObject<HTMLInputElement | null>;
  /** What the input shows. */
  shown: string;
  /** Call with each change. Returns true when it has passed a date to `onPick` in place of the text. */
  pin: (typed: string) => boolean;
  /** Shows the date in place of the words. */
  settle: () => void;
}

/**
 * Gives the form the date that "yesterday" is on this device, from the moment it is typed, so that no draft or
 * request holds the word. The input goes on showing the words until it is left or its form is sent.
 */
export function usePinnedDate(value: string, onPick: (text: string) => void): PinnedDateInput {
  const ref = useRef<HTMLInputElement>(null);
  const [pinned, setPinned] = useState<PinnedDate | null>(null);

  // Words typed before scripts arrived reach the form without a change event.
  const pinEarlyText = useEffectEvent(() => {
    const early = pinRelativeDate(value, new Date());
    if (!early) return;
    if (document.activeElement === ref.current) setPinned(early);
    onPick(early.text);
  });
  useEffect(() => {
    pinEarlyText();
  }, [value]);

  // Enter sends a form without leaving the field. This runs before React's handlers read the form.
  useEffect(() => {
    const form = pinned && ref.current?.form;
    const settleNow = (): void => {
      flushSync(() => {
        setPinned(null);
      });
    };
    form?.addEventListener('submit', settleNow);
    return () => form?.removeEventListener('submit', settleNow);
  }, [pinned]);

  return {
    ref,
    shown: pinned?.text === value ? pinned.typed : value,
    pin(typed) {
      const next = pinRelativeDate(typed, new Date());
      setPinned(next);
      if (next) onPick(next.text);
      return next !== null;
    },
    settle() {
      setPinned(null);
    },
  };
}
