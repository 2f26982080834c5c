import { expect, test } from 'vitest';
import { rethrowDecodingError, UnusablePhoto } from './unusable-photo';

test.each([
  'VipsJpeg: Insufficient memory (case 4)',
  'vips_tracked: out of memory --- size == 1200MB',
  'write failed\nsystem error: No space left on device',
])('the file is not blamed for %j', (message) => {
  expect(() => rethrowDecodingError(new Error(message))).toThrow(message);
});

test('the file is blamed for ending early', () => {
  expect(() => rethrowDecodingError(new Error('VipsJpeg: premature end of JPEG image'))).toThrow(
    UnusablePhoto,
  );
});
