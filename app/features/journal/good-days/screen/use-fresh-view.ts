import { useEffect, useEffectEvent } from 'react';
import { useRevalidator } from 'react-router';
import { addDays } from '../calendar-dates';
import type { GoodDaysView } from '../good-days-view';
import type { MyDays } from './use-my-days';

/** Loads the calendar again when its tab is returned to, when it is days old, and after a person's first save. */
export function useFreshView(view: GoodDaysView, today: string, { saved }: MyDays): void {
  const { revalidate } = useRevalidator();
  const refresh = useEffectEvent(() => {
    if (!document.hidden && navigator.onLine) void revalidate();
  });
  const isFirstSave =
    !view.calendars.some(({ isMine }) => isMine) &&
    Object.values(saved).some((one) => one && one.savedAt >= view.readAt);
  const isOld = today > addDays(view.today, 1);

  useEffect(() => {
    if (isFirstSave || isOld) refresh();
  }, [isFirstSave, isOld]);

  useEffect(() => {
    const onChange = (): void => refresh();
    document.addEventListener('visibilitychange', onChange);
    return () => document.removeEventListener('visibilitychange', onChange);
  }, []);
}
