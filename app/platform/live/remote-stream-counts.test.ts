import { expect, onTestFinished, test, vi } from 'vitest';
import { RemoteStreamCounts, hashIp } from './remote-stream-counts.server';

test('the streams of a process that falls silent stop counting after 30 seconds', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const elsewhere = new RemoteStreamCounts();
  const tell = (process, count) => elsewhere.record({ process, counts: { [hashIp('school')]: count } });
  tell('dies', 600);
  tell('lives', 100);
  vi.advanceTimersByTime(29_000);
  tell('lives', 50);
  expect([elsewhere.countFor('school'), elsewhere.countFor('home')]).toEqual([650, 0]);
  vi.advanceTimersByTime(2000);
  expect(elsewhere.countFor('school')).toBe(50);
});
