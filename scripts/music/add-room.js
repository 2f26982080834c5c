import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ffmpeg, raw, rootMeanSquare, sampleRate } from './ffmpeg.js';
import { seededRandom } from './random.js';

const reverbSeconds = 1.7;
const reverbDecibels = -10;

/**
 * @param {Float32Array} dry stereo
 * @returns {Float32Array}
 */
export function addRoom(dry) {
  const folder = mkdtempSync(join(tmpdir(), 'pawlight-music-'));
  try {
    const response = join(folder, 'room.raw');
    writeFileSync(response, impulseResponse());
    const inputs = [...raw(2), '-i', '-', ...raw(2), '-i', response];
    const wet = ffmpeg([...inputs, '-filter_complex', 'afir,highpass=f=160', ...raw(2), '-'], dry).sound;
    // Measured, because each version of afir has its own gain.
    const gain = (10 ** (reverbDecibels / 20) * rootMeanSquare(dry)) / rootMeanSquare(wet);
    return dry.map((value, index) => value + gain * (wet[index] ?? 0));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * Noise that swells, then dies away and darkens, differently for each ear.
 * @returns {Float32Array}
 */
function impulseResponse() {
  const random = seededRandom(19_990_817);
  const response = new Float32Array(2 * reverbSeconds * sampleRate);
  for (const channel of [0, 1]) {
    let noise = 0;
    for (let at = channel; at < response.length; at += 2) {
      const seconds = at / 2 / sampleRate;
      noise += (random() - noise) * (0.1 + 0.5 * Math.exp(-seconds / 0.35));
      const swell = Math.min(1, Math.max(0, (seconds - 0.012) / 0.03));
      response[at] = noise * swell * 10 ** ((-3 * seconds) / reverbSeconds);
    }
  }
  return response;
}
