import { useEffect, useSyncExternalStore } from 'react';
import { href } from 'react-router';
import { blankEntry, isBlankEntry, type Calendar, type DayEntry } from '../good-days';
import type { GoodDaysView } from '../good-days-view';
import { applyChange } from '../saving/day-change';
import { emptyOutbox, Outbox, type OutboxState } from '../saving/outbox';

export interface MyDays extends OutboxState {
  outbox: Outbox;
  /** As the server last had it. */
  storedOn: (date: string) => DayEntry;
  /** Everyone's, with the viewer's own as they stand on this device. */
  calendars: Calendar[];
}

/** Each outlives its page, so that leaving does not stop a save, and coming back does not start a rival to it. */
const outboxes = new Map<string, Outbox>();

function outboxFor({ memorialId, viewer }: GoodDaysView): Outbox {
  const name = `good-days.${memorialId}.${viewer.id}`;
  const outbox =
    outboxes.get(name) ?? new Outbox(name, href('/memorial/:id/good-days/save', { id: memorialId }));
  if (!import.meta.env.SSR) outboxes.set(name, outbox);
  return outbox;
}

export function useMyDays(view: GoodDaysView): MyDays {
  const outbox = outboxFor(view);
  const state = useSyncExternalStore(outbox.subscribe, outbox.read, () => emptyOutbox);

  useEffect(() => {
    outbox.restore();
    outbox.send();
    addEventListener('online', outbox.send);
    document.addEventListener('visibilitychange', outbox.send);
    return () => {
      removeEventListener('online', outbox.send);
      document.removeEventListener('visibilitychange', outbox.send);
    };
  }, [outbox]);

  const loaded = view.calendars.find(({ isMine }) => isMine);
  function storedOn(date: string): DayEntry {
    const saved = state.saved[date];
    if (saved && saved.savedAt >= view.readAt) return saved.day;
    return loaded?.days.find((day) => day.date === date) ?? blankEntry;
  }

  const dates = new Set([
    ...(loaded?.days ?? []).map(({ date }) => date),
    ...Object.keys({ ...state.saved, ...state.unsent }),
  ]);
  const days = [...dates]
    .sort()
    .map((date) => ({ ...applyChange(storedOn(date), state.unsent[date] ?? {}), date }))
    .filter((day) => !isBlankEntry(day));
  const mine = { ...(loaded ?? { ...view.viewer, isMine: true }), days };
  const calendars = view.calendars.map((calendar) => (calendar.isMine ? mine : calendar));
  return {
    ...state,
    outbox,
    storedOn,
    calendars: loaded || days.length === 0 ? calendars : [...calendars, mine],
  };
}
