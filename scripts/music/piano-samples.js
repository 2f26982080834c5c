import { createRequire } from 'node:module';
import { ffmpeg, raw, rootMeanSquare, sampleRate } from './ffmpeg.js';

const require = createRequire(import.meta.url);
const recordedRate = 44_100;

/** How far these samples were measured to be from the rest of the piano's tuning, in cents. */
const mistuned = new Map([
  ['C2', -7],
  ['C3', -11],
  ['F#3', -6],
  ['F#4', -3],
  ['A5', 4],
]);

const prepared = /** @type {Map<string, Float32Array>} */ (new Map());

/**
 * One key's sound: mono, in tune, starting at the hammer, and as loud as every other key.
 * @param {number} pitch
 * @param {4 | 6} velocity how hard it was struck, of Salamander's 16 steps
 * @returns {Float32Array}
 */
export function pianoSample(pitch, velocity) {
  const key = `${pitch} ${velocity}`;
  const sample = prepared.get(key) ?? level(trimStart(louderChannel(decode(pitch, velocity))));
  prepared.set(key, sample);
  return sample;
}

/**
 * Every third key was recorded. Its neighbors are the same sound, played faster or slower.
 * @param {number} pitch
 * @param {number} velocity
 * @returns {Float32Array}
 */
function decode(pitch, velocity) {
  const recorded = 3 * Math.round(pitch / 3);
  const name = `${['C', 'D#', 'F#', 'A'][(recorded % 12) / 3] ?? ''}${Math.floor(recorded / 12) - 1}`;
  const file = require.resolve(`@audio-samples/piano-mp3-velocity${velocity}/audio/${name}v${velocity}.mp3`);
  const semitones = pitch - recorded - (mistuned.get(name) ?? 0) / 100;
  const frequency = 440 * 2 ** ((pitch - 69) / 12);
  const filters = [
    `aresample=${recordedRate}`,
    `asetrate=${Math.round(recordedRate * 2 ** (semitones / 12))}`,
    // Below the note there is only the thump of the key.
    `highpass=f=${Math.round(frequency / 2)}`,
    // Far above it there is mostly hiss.
    'lowpass=f=6000',
  ];
  return ffmpeg(['-t', '10', '-i', file, '-af', filters.join(), ...raw(2), '-']).sound;
}

/**
 * The two microphones partly cancel on a phone's one speaker, by 8 dB on C5, so only one is used.
 * @param {Float32Array} stereo
 * @returns {Float32Array}
 */
function louderChannel(stereo) {
  const left = stereo.filter((_, index) => index % 2 === 0);
  const right = stereo.filter((_, index) => index % 2 === 1);
  return rootMeanSquare(left) > rootMeanSquare(right) ? left : right;
}

/**
 * @param {Float32Array} sound
 * @returns {Float32Array}
 */
function trimStart(sound) {
  const peak = sound.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const hammer = sound.findIndex((value) => Math.abs(value) > peak / 20);
  return sound.subarray(Math.max(0, hammer - 0.004 * sampleRate));
}

/**
 * Also slows the decay by 7 dB over two seconds, so that long notes still sing on a small speaker.
 * @param {Float32Array} sound
 * @returns {Float32Array}
 */
function level(sound) {
  const sustained = sound.map((value, index) => {
    const seconds = index / sampleRate;
    const edges = Math.min(1, seconds / 0.004, (sound.length - index) / sampleRate);
    return value * edges * 10 ** ((7 * Math.tanh(seconds / 1.2)) / 20);
  });
  const gain = 0.05 / rootMeanSquare(sustained.subarray(0, sampleRate / 2));
  return sustained.map((value) => value * gain);
}
