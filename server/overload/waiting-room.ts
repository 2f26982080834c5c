import { second } from '~/lib/dates/time';

const tick = 20;
/** The process is past capacity while a turn of its event loop takes this much longer than a tick. */
const maxLag = 50;
/** Some always get in, so that a machine that is slow for another reason still shows its photos. */
const letInEachTick = { busy: 8, free: 100 };
/** Short, because a browser has six connections, and a waiting photo keeps one from a visitor's words. */
const maxWait = 3 * second;
const maxWaiting = 2000;

interface Waiter {
  since: number;
  answer: (letIn: boolean) => void;
}

/** Holds back work that can wait while the event loop lags. Its timer runs only while there is such work. */
export class WaitingRoom {
  /** In order of priority, each with the oldest first. */
  private readonly lines: Waiter[][] = [];
  private isBusy = false;
  private isWatching = false;

  /** Resolves to false if there was no room in time. Priority 0 goes first. */
  enter(priority: number): Promise<boolean> {
    this.watch();
    if (!this.isBusy && this.isEmpty()) return Promise.resolve(true);
    const line = (this.lines[priority] ??= []);
    if (line.length >= maxWaiting) return Promise.resolve(false);
    return new Promise((answer) => line.push({ since: performance.now(), answer }));
  }

  private isEmpty(): boolean {
    return this.lines.every((line) => line.length === 0);
  }

  private watch(): void {
    if (this.isWatching) return;
    this.isWatching = true;
    const due = performance.now() + tick;
    setTimeout(() => {
      this.isWatching = false;
      this.isBusy = performance.now() - due > maxLag;
      this.letSomeIn();
      if (this.isBusy || !this.isEmpty()) this.watch();
    }, tick);
  }

  private letSomeIn(): void {
    let places = letInEachTick[this.isBusy ? 'busy' : 'free'];
    const overdue = performance.now() - maxWait;
    this.lines.forEach((line) => {
      const next = line.splice(0, places);
      places -= next.length;
      for (const { answer } of next) answer(true);
      while (line[0] && line[0].since < overdue) line.shift()?.answer(false);
    });
  }
}
