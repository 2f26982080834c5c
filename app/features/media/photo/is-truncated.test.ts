import { expect, test } from 'vitest';
import { heicPhoto } from '../../../../tests/support/heif-photos';
import { isTruncated } from './is-truncated';

test('a HEIC that lacks one byte of its picture data is cut short', () => {
  expect(isTruncated(heicPhoto(), 'heic')).toBe(false);
  expect(isTruncated(heicPhoto().subarray(0, -1), 'heic')).toBe(true);
});
