import { postJson } from '~/lib/browser/fetch-json';
import { randomId } from '~/lib/browser/random-id';
import { storedNames, storedValue, type StoredValue } from '~/lib/browser/stored-value';
import { cleanText } from '~/lib/text';
import {
  combineChanges,
  formFromChange,
  isEmptyChange,
  noteProblem,
  remainderOf,
  type DayChange,
} from './day-change';
import type { SavedDay } from './save-good-days.server';

type ByDate<Value> = Partial<Record<string, Value>>;

export interface OutboxState {
  /** What the server has not acknowledged. */
  unsent: ByDate<DayChange>;
  saved: ByDate<SavedDay>;
  /** `isRefusal` means that sending the same again will not help. */
  failures: ByDate<{ message: string; isRefusal: boolean }>;
}

export const emptyOutbox: OutboxState = { unsent: {}, saved: {}, failures: {} };

/** How many unacknowledged versions of a note are remembered, besides the one that it began from. */
const versionsKept = 10;

/**
 * One person's changes to one calendar, kept on the device until the server has them. They are sent one request at a
 * time, so the last tap is the one that stands.
 */
export class Outbox {
  private state = emptyOutbox;
  private readonly listeners = new Set<() => void>();
  /** Each tab has its own, so that a save in one cannot clear what another has not sent. */
  private readonly kept: StoredValue<OutboxState['unsent']>;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isSending = false;

  constructor(
    private readonly name: string,
    private readonly path: string,
  ) {
    this.kept = storedValue('localStorage', `${name}.${randomId()}`);
  }

  readonly read = (): OutboxState => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Takes up what an earlier visit could not send. A second change to the same day waits for the next visit. */
  restore(): void {
    for (const name of storedNames(`${this.name}.`)) {
      const left = storedValue<Record<string, DayChange>>('localStorage', name);
      const changes = Object.entries(left.read() ?? {});
      if (changes.some(([date]) => date in this.state.unsent)) continue;
      left.clear();
      for (const [date, change] of changes) this.setUnsent(date, change);
    }
  }

  add(date: string, change: DayChange, delay = 0): void {
    this.setUnsent(date, combineChanges(this.state.unsent[date] ?? {}, change));
    clearTimeout(this.timer);
    if (delay > 0) this.timer = setTimeout(this.send, delay);
    else this.send();
  }

  discard(date: string): void {
    this.setUnsent(date, {});
  }

  readonly send = (): void => {
    if (this.isSending) return;
    this.isSending = true;
    void this.sendAll();
  };

  private async sendAll(): Promise<void> {
    // A day that failed is tried again only if it has changed meanwhile.
    const failed = new Map<string, DayChange | undefined>();
    const isDue = ([date, change]: [string, DayChange | undefined]): boolean =>
      failed.get(date) !== change && !isEmptyChange(sendable(change));
    for (let due; (due = Object.entries(this.state.unsent).find(isDue));) {
      const [date, change = {}] = due;
      const whileSending = withNoteAsSent(change);
      this.setUnsent(date, whileSending);
      if (!(await this.sendDay(date, sendable(change)))) failed.set(date, whileSending);
    }
    this.isSending = false;
  }

  private async sendDay(date: string, change: DayChange): Promise<boolean> {
    const body = formFromChange(change);
    body.set('date', date);
    body.set('timeZone', deviceTimeZone());
    const reply = await postJson<SavedDay>(this.path, body, { keepalive: document.hidden });
    if (!reply.ok) {
      const failure = { message: reply.message, isRefusal: [404, 422].includes(reply.status) };
      if (this.state.unsent[date]) this.update({ failures: { ...this.state.failures, [date]: failure } });
      return false;
    }
    const { day, savedAt } = reply.data;
    // The server trims a note, which would take away a space that was just typed.
    const note = change.note && cleanText(change.note.text) === day.note ? change.note.text : day.note;
    this.update({
      saved: { ...this.state.saved, [date]: { day: { ...day, note }, savedAt } },
      failures: without(this.state.failures, date),
    });
    this.setUnsent(date, remainderOf(this.state.unsent[date] ?? {}, change));
    return true;
  }

  private setUnsent(date: string, change: DayChange): void {
    const { unsent, failures } = this.state;
    this.update(
      isEmptyChange(change)
        ? { unsent: without(unsent, date), failures: without(failures, date) }
        : { unsent: { ...unsent, [date]: change } },
    );
    if (Object.keys(this.state.unsent).length > 0) this.kept.write(this.state.unsent);
    else this.kept.clear();
  }

  private update(changes: Partial<OutboxState>): void {
    this.state = { ...this.state, ...changes };
    for (const listener of this.listeners) listener();
  }
}

export function deviceTimeZone(): string {
  return new Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** A note that is too long waits on the device, and does not hold up the rest of its day. */
function sendable(change: DayChange = {}): DayChange {
  const { note, ...rest } = change;
  return note && noteProblem(note.text) ? rest : change;
}

/** A request may arrive though its answer does not. Its text is then the writer's own to replace. */
function withNoteAsSent(change: DayChange): DayChange {
  const { note } = sendable(change);
  if (!note) return change;
  const [first = '', ...later] = new Set([...note.replaces, note.text]);
  return { ...change, note: { ...note, replaces: [first, ...later.slice(-versionsKept)] } };
}

function without<Value>(values: ByDate<Value>, date: string): ByDate<Value> {
  return Object.fromEntries(Object.entries(values).filter(([key]) => key !== date));
}
