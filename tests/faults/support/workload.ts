import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { nextAddress } from '../../support/site';
import { Visitor } from '../../support/visitor';
import { asksToWait } from './answers';
import { moveToNewAccount } from './import-write';
import { dice, plan } from './plan';
import { sound, video } from './recording-writes';
import { writes } from './writes';

const people = 5;
const patience = 90_000;
/** Well under the 20 imports that an account may send in an hour. */
const overdueAfterTries = 8;

/** People who keep writing, and who send each thing again until it is acknowledged. */
export class Workload {
  /** What the site said it had saved. */
  ledger = {
    accounts: [],
    mails: [],
    memorials: new Map(),
    photos: [],
    recordings: [],
    memories: [],
    candles: [],
    imports: [],
  };
  tally = { acknowledged: 0, dropped: 0, turnedAway: 0, repeated: 0 };
  /** Answers that are neither an acknowledgement nor a calm request to try again. */
  surprises = [];
  /** The requests that have been sent many times without an answer. */
  overdue = new Set();
  private running = [];
  private finishing = false;
  private abandoned = false;

  constructor(private stage) {
    onTestFinished(() => void (this.abandoned = true));
  }

  start() {
    this.running = Array.from({ length: people }, (_, index) =>
      this.live(index).catch((error) => this.surprises.push(error.stack)),
    );
    return this;
  }

  /** Resolves once more writes have been acknowledged, which shows that the site is working. */
  async progress(count = plan.writesBetween) {
    const wanted = this.tally.acknowledged + count;
    await this.until(() => this.tally.acknowledged >= wanted);
  }

  async until(condition) {
    await expect.poll(() => this.surprises.length > 0 || condition(), { interval: 20 }).toBe(true);
    expect(this.surprises).toEqual([]);
  }

  /** Resolves once every kind of file has been acknowledged, so that even a short scenario checks each. */
  async everyKind() {
    const { recordings, imports } = this.ledger;
    const has = (wanted) => recordings.some(({ kind }) => kind === wanted);
    await this.until(() => has('video') && has('audio') && imports.length > 0);
  }

  /** Lets everyone finish what they are sending. */
  async finish() {
    this.finishing = true;
    await Promise.all(this.running);
  }

  private async live(index) {
    const roll = dice(`person ${index}`);
    const person = { roll, ledger: this.ledger, own: [], send: this.send.bind(this, roll) };
    person.visitor = await writes.account(person);
    for (const write of [writes.memorial, writes.photo, writes.memory, writes.candle]) await write(person);
    const { account, memorial, draft, photo, memory, candle } = writes;
    await [video, sound][index % 2](person);
    if (index < 2) await moveToNewAccount(person);
    const often = [photo, memory, memory, candle, candle];
    const mix = [account, memorial, draft, video, sound, moveToNewAccount, ...often, ...often];
    while (!this.finishing) {
      await roll.pick(mix)(person);
      await sleep(roll.below(100));
    }
  }

  /**
   * `read` gives what the answer acknowledges, or nothing when it is no acknowledgement. A download is left out of the
   * tally: it writes nothing, and dropping its connection is how the site says that it cannot finish one.
   */
  private async send(roll, visitor, request, read, { isDownload = false } = {}) {
    const alsoRepeat = roll.below(20) === 0;
    // Rate limits stay on, and these few people write as much as a crowd.
    visitor.address = nextAddress();
    if (isDownload) return this.persist(visitor, request, read, { dropped: 0, turnedAway: 0 });
    const first = await this.persist(visitor, request, read);
    this.tally.acknowledged += 1;
    // Few kills fall between a commit and its answer, so some answers are treated as if they were lost.
    if (alsoRepeat && typeof first === 'string') {
      expect(await this.persist(visitor, request, read), 'a repeat made something new').toBe(first);
      this.tally.repeated += 1;
    }
    return first;
  }

  private async persist(visitor: Visitor, request, read, tally = this.tally) {
    for (let tries = 0; !this.abandoned; tries++) {
      if (tries === overdueAfterTries) this.overdue.add(request);
      await sleep(Math.min(tries * 100, 3000));
      while (this.stage.urls().length === 0 && !this.abandoned) await sleep(50);
      const urls = this.stage.urls();
      visitor.origin = urls[(this.tally.acknowledged + tries) % urls.length];

      const response = await answerTo(request(visitor));
      if (!response) tally.dropped += 1;
      else if (asksToWait(response)) tally.turnedAway += 1;
      else {
        this.overdue.delete(request);
        const acknowledged = read(response);
        if (acknowledged) return acknowledged;
        throw new Error(
          `${request} got ${response.status} ${response.location} ${response.text.slice(0, 400)}`,
        );
      }
    }
    throw new Error('The test has ended');
  }
}

async function answerTo(pending) {
  let timer;
  const hung = new Promise(
    (_, reject) => (timer = setTimeout(reject, patience, new Error('A request hung'))),
  );
  return Promise.race([pending.catch(() => null), hung]).finally(() => clearTimeout(timer));
}
