import { setImmediate as settle } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { AbandonedError, OutOfMemoryError, QueueFullError, ShutOutError } from './errors';
import { WorkQueue } from './work-queue';

/** Work is named by its group's letter and a number, and runs until it is finished. */
function queueWith(budget = {}) {
  const queue = new WorkQueue({ memory: 100, slots: 2, ...budget });
  const started = [];
  const running = new Map();
  const add = (name, { memory = 10, ...requester } = {}) =>
    queue.run({ group: name[0], background: false, ...requester }, memory, () => {
      started.push(name);
      return new Promise((resolve) => running.set(name, resolve));
    });
  async function finish(name = [...running.keys()][0]) {
    running.get(name)();
    running.delete(name);
    await settle();
  }
  async function finishAll() {
    await settle();
    while (running.size > 0) await finish();
  }
  return { queue, started, running, add, finish, finishAll };
}

test('a memorial with nothing running does not wait for the slots that another has filled', async () => {
  const { add, started } = queueWith();
  for (const name of ['a1', 'a2', 'a3', 'b1', 'b2', 'c1']) void add(name);
  await settle();
  expect(started).toEqual(['a1', 'a2', 'b1']);
});

test('memorials take turns', async () => {
  const { add, started, finishAll } = queueWith({ memory: 10 });
  for (const name of ['a1', 'a2', 'a3', 'a4', 'b1', 'b2', 'c1']) void add(name);
  await finishAll();
  expect(started).toEqual(['a1', 'a2', 'b1', 'c1', 'a3', 'b2', 'a4']);
});

test('work that is waited for goes first, and background work gets every fifth turn', async () => {
  const { add, started, finishAll } = queueWith({ memory: 10 });
  void add('a0');
  for (const name of ['z1', 'z2']) void add(name, { background: true });
  for (let count = 1; count < 10; count++) void add(`a${count}`);
  await finishAll();
  expect(started.join(' ')).toBe('a0 a1 a2 a3 a4 z1 a5 a6 a7 a8 z2 a9');
});

test('small work does not keep a large file waiting for ever', async () => {
  const { add, started, finish } = queueWith();
  void add('a1');
  void add('b1', { memory: 95 });
  void add('c1');
  await settle();
  await finish('a1');
  expect(started).toEqual(['a1', 'b1']);
});

test('a large file that waits for a conversion’s memory holds up nothing, and gives up in time', async () => {
  const { add, started } = queueWith();
  void add('a1', { memory: 70, background: true });
  const large = add('b1', { memory: 50, maxWait: 5 });
  void add('b2');
  await settle();
  expect(started).toEqual(['a1', 'b2']);
  await expect(large).rejects.toThrow(QueueFullError);
});

test('long work is asked to give way only to someone who has waited a moment for its very memory', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const { add, started, finish } = queueWith();
  const giveWay = vi.fn();
  void add('a1', { memory: 70, background: true, isLong: true, giveWay });
  void add('b1', { memory: 30 });
  void add('b2', { memory: 30 });
  void add('c1', { memory: 90, background: true });
  vi.advanceTimersByTime(60_000);
  void add('d1', { memory: 31 });
  vi.advanceTimersByTime(1999);
  expect(giveWay).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(giveWay).toHaveBeenCalled();
  await settle();
  await finish('a1');
  expect(started).toEqual(['a1', 'b1', 'd1']);
});

test('work that wants only spare room is refused once long work has it, and waits for any other', async () => {
  const { add, started, finish } = queueWith();
  void add('a1', { memory: 100, background: true });
  void add('b1', { memory: 70, background: true, isLong: true });
  const early = add('c1', { memory: 31, background: true, onlyIfRoom: true }).catch((error) => error);
  void add('d1', { memory: 30, background: true, onlyIfRoom: true });
  await settle();
  await finish('a1');
  expect(await early).toBeInstanceOf(ShutOutError);
  await expect(add('e1', { memory: 31, onlyIfRoom: true })).rejects.toThrow(ShutOutError);
  expect(started).toEqual(['a1', 'b1', 'd1']);
});

test('work that could never fit is refused at once', async () => {
  await expect(queueWith().add('a1', { memory: 101 })).rejects.toThrow(OutOfMemoryError);
});

test('the number waiting is bounded for each memorial, and in all', async () => {
  const { add, queue } = queueWith({ memory: 10 });
  for (const name of ['a0', 'a1']) void add(name, { maxWaiting: 1 });
  await expect(add('a2', { maxWaiting: 1 })).rejects.toThrow(QueueFullError);
  for (const name of ['b1', 'c1', 'd1']) void add(name, { maxWaiting: 1 });
  await expect(add('e1', { maxWaiting: 1 })).rejects.toThrow(QueueFullError);
  expect(queue.load).toEqual({ running: 1, waiting: 4, freeMemory: 0 });
});

test('work that is abandoned while it waits never runs', async () => {
  const { add, started, finishAll } = queueWith({ memory: 10 });
  const request = new AbortController();
  void add('a1');
  const abandoned = add('a2', { signal: request.signal });
  void add('a3');
  request.abort();
  await expect(abandoned).rejects.toThrow(AbandonedError);
  await expect(add('a4', { signal: request.signal })).rejects.toThrow(AbandonedError);
  await finishAll();
  expect(started).toEqual(['a1', 'a3']);
});

test('work that fails gives back its memory', async () => {
  const { queue } = queueWith();
  const failing = queue.run({ group: 'a', background: false }, 100, () => Promise.reject(new Error('No')));
  await expect(failing).rejects.toThrow('No');
  expect(queue.load.freeMemory).toBe(100);
});

test('any mixture of work is all done, and never exceeds the budget', async () => {
  const work = fc.record({
    group: fc.constantFrom('a', 'b', 'c'),
    memory: fc.nat(100),
    background: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(work, { maxLength: 30, size: 'max' }), async (works) => {
      const { add, started, running, finish, queue } = queueWith();
      works.forEach((each, at) => void add(`w${at}`, each));
      await settle();
      while (running.size > 0) {
        expect(queue.load.freeMemory).toBeGreaterThanOrEqual(0);
        await finish();
      }
      expect(started).toHaveLength(works.length);
    }),
  );
});
