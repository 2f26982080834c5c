import { second } from '~/lib/dates/time';
import { chooseNext, memoryOf, type Budget, type Work } from './choose-next';
import { AbandonedError, OutOfMemoryError, QueueFullError, ShutOutError } from './errors';
import type { Requester } from './requester';

/** Background work gets a turn after this many have gone to work that someone waits for. */
const foregroundTurns = 4;
const groupsThatFillTheQueue = 4;
/** How long someone waits before long work is asked to give way. A short recording is converted by then. */
const patience = 2 * second;

interface Entry extends Work {
  requester: Requester;
  isOutOfPatience: boolean;
  start: () => void;
  refuse: (reason: Error) => void;
}

/** Runs work within a budget of memory and slots, with groups taking turns. */
export class WorkQueue {
  private readonly waiting = new Set<Entry>();
  private readonly running = new Set<Entry>();
  private round = 0;
  private backgroundPassedOver = 0;

  constructor(public budget: Budget) {}

  get load(): { waiting: number; running: number; freeMemory: number } {
    const freeMemory = this.budget.memory - memoryOf([...this.running]);
    return { waiting: this.waiting.size, running: this.running.size, freeMemory };
  }

  /** `work` must not wait for other work in this queue, which could wait for ever for its slot or its memory. */
  async run<T>(requester: Requester, memory: number, work: () => Promise<T>): Promise<T> {
    if (requester.signal?.aborted) throw new AbandonedError('Heavy work was abandoned');
    if (memory > this.budget.memory)
      throw new OutOfMemoryError(`It needs ${inMegabytes(memory)}, of ${inMegabytes(this.budget.memory)}`);
    if (!this.hasRoomFor(requester)) throw new QueueFullError('Too much heavy work is waiting');

    const entry = await this.waitForTurn(requester, memory);
    try {
      return await work();
    } finally {
      this.running.delete(entry);
      this.startWhatFits();
    }
  }

  hasRoomFor({ group, maxWaiting = Infinity }: Requester): boolean {
    const own = [...this.waiting].filter((entry) => entry.group === group);
    return own.length < maxWaiting && this.waiting.size < maxWaiting * groupsThatFillTheQueue;
  }

  private waitForTurn(requester: Requester, memory: number): Promise<Entry> {
    const { group, background, maxWait, signal } = requester;
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        this.waiting.delete(entry);
        clearTimeout(timer);
        clearTimeout(patienceTimer);
        signal?.removeEventListener('abort', abandon);
      };
      const refuse = (reason: Error): void => {
        leave();
        reject(reason);
      };
      const drop = (reason: Error): void => {
        refuse(reason);
        this.startWhatFits();
      };
      const start = (): void => {
        leave();
        this.running.add(entry);
        resolve(entry);
      };
      const abandon = (): void => drop(new AbandonedError('Heavy work was abandoned'));
      const giveUp = (): void => drop(new QueueFullError('Heavy work waited too long'));
      const losePatience = (): void => {
        entry.isOutOfPatience = true;
        this.attendToShutOut();
      };

      const round = this.nextRoundOf(group, background);
      const entry = { group, background, memory, round, requester, isOutOfPatience: false, start, refuse };
      const patienceTimer = background ? undefined : setTimeout(losePatience, patience);
      const timer = maxWait === undefined ? undefined : setTimeout(giveUp, maxWait);
      signal?.addEventListener('abort', abandon);
      this.waiting.add(entry);
      this.startWhatFits();
    });
  }

  private nextRoundOf(group: string, background: boolean): number {
    const own = [...this.waiting].filter((entry) => entry.group === group && entry.background === background);
    return Math.max(this.round, ...own.map(({ round }) => round)) + 1;
  }

  private startWhatFits(): void {
    for (;;) {
      const waiting = [...this.waiting];
      const backgroundIsDue = this.backgroundPassedOver >= foregroundTurns;
      const next = chooseNext(waiting, [...this.running], this.budget, backgroundIsDue);
      if (!next) break;
      const passesOver = !next.background && waiting.some(({ background }) => background);
      this.backgroundPassedOver = passesOver ? this.backgroundPassedOver + 1 : 0;
      this.round = Math.max(this.round, next.round);
      next.start();
    }
    this.attendToShutOut();
  }

  /** Work is shut out when it cannot start until long work ends, whatever else does. */
  private attendToShutOut(): void {
    const long = [...this.running].filter(({ requester }) => requester.isLong);
    const room = this.budget.memory - memoryOf(long);
    for (const { memory, requester, isOutOfPatience, refuse } of this.waiting) {
      if (memory <= room) continue;
      if (requester.onlyIfRoom) refuse(new ShutOutError('There is no room beside a conversion'));
      else if (isOutOfPatience) for (const entry of long) entry.requester.giveWay?.();
    }
  }
}

function inMegabytes(bytes: number): string {
  return `${Math.round(bytes / 2 ** 20)} MB`;
}
