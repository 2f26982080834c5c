import { expect, test } from 'vitest';
import { slowdownOf } from './slow-motion';

const intent = 'com.apple.quicktime.full-frame-rate-playback-intent';
const apple = { 'com.apple.quicktime.make': 'Apple' };

test.for([
  [{ [intent]: '0' }, 240, 8],
  [{ ...apple, [intent]: Uint8Array.of(0) }, 119.9, 4],
  [{ ...apple, [intent]: Uint8Array.of(1) }, 120, 1],
  [{ [intent]: '0' }, 30, 1],
  [apple, 239.8, 8],
  [apple, 60, 1],
  [{ 'com.android.capture.fps': '240' }, 240, 8],
  [{ 'com.android.capture.fps': '240' }, 30, 1],
  [{}, 120, 1],
])('%o at %d frames a second is slowed %d times', ([raw, frameRate, slowdown]) => {
  expect(slowdownOf({ raw }, frameRate)).toBe(slowdown);
});
