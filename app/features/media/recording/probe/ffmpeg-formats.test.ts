import { expect, test } from 'vitest';
import { sniffFfmpegFormat } from './ffmpeg-formats';

const repeated = (start) => Buffer.alloc(192 * 8, start.padEnd(2 * 192, '0'), 'hex');

test("an MP3's silent frames are not taken for a camcorder's packets", () => {
  expect(sniffFfmpegFormat(repeated('0000000047'))?.name).toBe('MTS');
  expect(sniffFfmpegFormat(repeated('fffb54c447'))).toBeNull();
});
