import { spawnSync } from 'node:child_process';

/** A soft piano has nothing above 16 kHz. At this rate every MP3 frame is the same size, so seeking is exact. */
export const sampleRate = 32_000;

/**
 * The options for sound as it lies in a Float32Array.
 * @param {number} channels
 * @returns {string[]}
 */
export function raw(channels) {
  return ['-f', 'f32le', '-ar', String(sampleRate), '-ac', String(channels)];
}

/**
 * @param {string[]} args
 * @param {Float32Array} [input]
 * @returns {{ sound: Float32Array, log: string }}
 */
export function ffmpeg(args, input) {
  const { error, status, stdout, stderr } = spawnSync('ffmpeg', ['-hide_banner', '-nostats', '-y', ...args], {
    input,
    maxBuffer: 2 ** 28,
  });
  if (status !== 0) throw new Error(`ffmpeg failed: ${error?.message ?? stderr.toString()}`);
  return { sound: new Float32Array(new Uint8Array(stdout).buffer), log: stderr.toString() };
}

/**
 * @param {Float32Array} sound
 * @returns {number}
 */
export function rootMeanSquare(sound) {
  return Math.sqrt(sound.reduce((sum, value) => sum + value * value, 0) / sound.length);
}
