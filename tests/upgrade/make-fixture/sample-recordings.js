import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const picture = ['-f', 'lavfi', '-i', 'testsrc=s=96x64:r=5:d=2', '-pix_fmt', 'yuv420p'];
const tone = ['-f', 'lavfi', '-i', 'sine=440:r=8000:d=2', '-b:a', '8k'];

/** A test card and a tone from ffmpeg. Browsers cannot play `oldVideo`, so uploading it queues a conversion. */
export function sampleRecordings(scratch) {
  function record(name, options) {
    const path = join(scratch, name);
    execFileSync('ffmpeg', ['-nostdin', '-v', 'error', ...options, path]);
    return new File([readFileSync(path)], name);
  }
  return {
    video: record('video.mp4', [...picture, '-c:v', 'libx264']),
    oldVideo: record('old-video.mov', [...picture, '-c:v', 'mpeg4']),
    sound: record('sound.mp3', tone),
  };
}
