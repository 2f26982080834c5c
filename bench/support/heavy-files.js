import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const clipOptions =
  '-f lavfi -i testsrc2=3840x2160:r=30 -f lavfi -i sine -t 1 -pix_fmt yuv420p10le -c:v libx265 -preset ultrafast ' +
  '-x265-params log-level=error -color_primaries bt2020 -color_trc arib-std-b67 -colorspace bt2020nc -tag:v hvc1 -c:a aac';

/**
 * Runs `work` with the path of ten seconds of 4K HDR video, in the codec that a phone uses.
 * @template T
 * @param {(path: string) => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function withHdrVideo(work) {
  const folder = mkdtempSync(join(tmpdir(), 'pawlight-bench-'));
  const [clip, video] = [join(folder, 'clip.mp4'), join(folder, 'video.mp4')];
  const ffmpeg = (/** @type {string[]} */ ...args) => execFileSync('ffmpeg', ['-v', 'error', ...args]);
  try {
    ffmpeg(...clipOptions.split(' '), clip);
    ffmpeg('-stream_loop', '9', '-i', clip, '-c', 'copy', video);
    return await work(video);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * A 48-megapixel HEIC, which is not in the repository.
 * @returns {Buffer | null}
 */
export function largeHeic() {
  const beside = fileURLToPath(new URL('../../../shared/odd-files/48-megapixels.heic', import.meta.url));
  const path = process.env.LARGE_HEIC || (existsSync(beside) && beside);
  return path ? readFileSync(path) : null;
}

/**
 * The same picture in a file that is not taken for a duplicate. Decoders ignore what follows the picture.
 * @param {Buffer} photo
 * @returns {Buffer}
 */
export function distinctCopy(photo) {
  return Buffer.concat([photo, Buffer.from('\0\0\0\x18free', 'latin1'), randomBytes(16)]);
}
