import { expect, test } from 'vitest';
import { heicPhoto } from '../../../../tests/support/photos';
import { isCutShort } from './cut-short';

test('a HEIC that lacks one byte of its picture data is cut short', () => {
  expect(isCutShort(heicPhoto(), 'heic')).toBe(false);
  expect(isCutShort(heicPhoto().subarray(0, -1), 'heic')).toBe(true);
});
