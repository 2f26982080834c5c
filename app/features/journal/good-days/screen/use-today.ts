import { useEffect, useRef, useState } from 'react';
import { minute, second } from '~/lib/dates/time';
import { useOnMount } from '~/ui/use-on-mount';
import { todayIn } from '../calendar-dates';

export interface Today {
  date: string;
  /** The date at this instant, for a tap. A sleeping tab's timers may not have run since midnight. */
  check: () => string;
  /** Keeps the date for a while, so that midnight does not take a note from under someone who is typing. */
  hold: () => void;
}

export function useToday(serverDate: string): Today {
  const [date, setDate] = useState(serverDate);
  const heldUntil = useRef(0);

  function check(): string {
    const now = todayIn();
    setDate(now);
    return now;
  }
  useOnMount(check);

  useEffect(() => {
    const follow = (): void => {
      if (Date.now() > heldUntil.current) setDate(todayIn());
    };
    const timer = setInterval(follow, 10 * second);
    document.addEventListener('visibilitychange', follow);
    document.addEventListener('focusin', follow);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', follow);
      document.removeEventListener('focusin', follow);
    };
  }, []);

  return {
    date,
    check,
    hold() {
      heldUntil.current = Date.now() + 2 * minute;
    },
  };
}
