import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const script = fileURLToPath(new URL('known-ffmpeg.sh', import.meta.url));
let usable: boolean | undefined;

/**
 * A site asks ffmpeg for its encoders as it starts, which costs more than the rest of the start. Sites that share a
 * process share one answer. A test's own FFMPEG_PATH is kept, and `pawlight serve` still asks for itself.
 */
export function withKnownFfmpeg(settings) {
  if ('FFMPEG_PATH' in settings || process.platform === 'win32') return settings;
  usable ??= String(spawnSync('ffmpeg', ['-hide_banner', '-encoders']).stdout).includes(' libx264 ');
  return usable ? { ...settings, FFMPEG_PATH: script } : settings;
}
