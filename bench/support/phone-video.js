import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';

const videoBytes = 500 * 1024 * 1024;
const clipOptions =
  '-f lavfi -i testsrc2=1920x1080:r=30,noise=alls=30:allf=t -f lavfi -i sine -t 2 -c:v libx264 -preset ultrafast -b:v 16M -c:a aac';

/**
 * Two seconds of 1080p at a phone's bit rate, with sound, repeated to 500 MB. Each call writes over the
 * last one's file, with different content.
 * @param {string} folder
 * @returns {string} Its path.
 */
export function phoneVideo(folder) {
  const [clip, video] = [join(folder, 'clip.mp4'), join(folder, 'video.mp4')];
  const ffmpeg = (/** @type {string[]} */ ...args) => execFileSync('ffmpeg', ['-v', 'error', '-y', ...args]);
  if (!existsSync(clip)) ffmpeg(...clipOptions.split(' '), clip);
  const repeats = String(Math.ceil(videoBytes / statSync(clip).size));
  ffmpeg('-stream_loop', repeats, '-i', clip, '-c', 'copy', '-metadata', `comment=${randomUUID()}`, video);
  return video;
}
