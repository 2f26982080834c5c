/** @import { Note, Performance } from './perform.js' */
import { sampleRate } from './ffmpeg.js';
import { pianoSample } from './piano-samples.js';

/**
 * @param {Performance} performance
 * @returns {Float32Array} stereo, with no room around it
 */
export function playPiano({ notes, duration }) {
  const stereo = new Float32Array(2 * Math.round(duration * sampleRate));
  for (const note of notes) {
    // A key has one set of strings, so striking it again ends the earlier note.
    const again = notes.find(({ pitch, start }) => pitch === note.pitch && start > note.start);
    addNote(stereo, { ...note, damped: Math.min(note.damped, again?.start ?? Infinity) });
  }
  return stereo;
}

/**
 * @param {Float32Array} stereo
 * @param {Note} note
 * @returns {void}
 */
function addNote(stereo, { pitch, start, damped, decibels, isMelody }) {
  const sample = pianoSample(pitch, isMelody ? 6 : 4);
  const first = Math.round(start * sampleRate);
  const held = (damped - start) * sampleRate;
  // Dampers take longer to stop the heavy strings.
  const damping = Math.exp(-1 / (sampleRate * (pitch < 55 ? 0.11 : 0.085)));
  // As from the bench: the bass a little to the left.
  const angle = Math.PI / 4 + (pitch - 68) * 0.007;
  const [left, right] = [Math.cos(angle), Math.sin(angle)];
  const length = Math.min(sample.length, stereo.length / 2 - first);

  let gain = 10 ** (decibels / 20);
  for (let index = 0; index < length && gain > 1e-5; index++) {
    if (index > held) gain *= damping;
    const value = gain * (sample[index] ?? 0);
    const at = 2 * (first + index);
    stereo[at] = (stereo[at] ?? 0) + value * left;
    stereo[at + 1] = (stereo[at + 1] ?? 0) + value * right;
  }
}
