import { expect, test } from 'vitest';
import { followClock } from './follow-clock';

test('a clip of half a second is wound back for a replay, but not because it ended a little early', () => {
  const clip = { duration: 0.5, currentTime: 0.5, ended: true, paused: true, pause() {} };
  Object.assign(clip, { readyState: 4, HAVE_METADATA: 1 });
  followClock(clip, 0.3, true, () => {});
  expect(clip.currentTime).toBe(0.5);
  followClock(clip, 0, false, () => {});
  expect(clip.currentTime).toBe(0);
});
