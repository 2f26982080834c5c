import { PressureGauge, type Pressure } from './pressure';

const tick = 20;
const maxWaiting = 10_000;

/**
 * How many of a kind of request are let in at each tick. Under a pressure that is not named, they only wait
 * behind others of their kind. `maxWait` is in milliseconds.
 */
export type Allowance = Partial<Record<Pressure, number>> & { free: number; maxWait: number };

interface Waiter {
  since: number;
  answer: (letIn: boolean) => void;
}

/** Holds back work that can wait while the process is under pressure. Its timer runs only while there is such work. */
export class WaitingRoom {
  private readonly lines = new Map<Allowance, Waiter[]>();
  private readonly gauge = new PressureGauge();
  private pressure: Pressure = 'free';
  private isWatching = false;

  /** Each allowance has a line of its own. Resolves to false if there was no room in time. */
  enter(allowance: Allowance): Promise<boolean> {
    this.watch();
    const line = this.lines.get(allowance) ?? [];
    const isRationed = this.pressure !== 'free' && this.pressure in allowance;
    if (!isRationed && line.length === 0) return Promise.resolve(true);
    if (line.length >= maxWaiting) return Promise.resolve(false);
    this.lines.set(allowance, line);
    return new Promise((answer) => line.push({ since: performance.now(), answer }));
  }

  private watch(): void {
    if (this.isWatching) return;
    this.isWatching = true;
    const due = performance.now() + tick;
    setTimeout(() => {
      this.isWatching = false;
      this.pressure = this.gauge.read(performance.now() - due);
      this.letSomeIn();
      if (this.pressure !== 'free' || this.lines.size > 0) this.watch();
    }, tick).unref();
  }

  private letSomeIn(): void {
    for (const [allowance, line] of this.lines) {
      const overdue = performance.now() - allowance.maxWait;
      for (const { answer } of line.splice(0, allowance[this.pressure] ?? allowance.free)) answer(true);
      while (line[0] && line[0].since < overdue) line.shift()?.answer(false);
      if (line.length === 0) this.lines.delete(allowance);
    }
  }
}
