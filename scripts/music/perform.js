/** @import { MelodyNote, Phrase, Score } from './read-score.js' */
import { leftHand } from './left-hand.js';
import { seededRandom } from './random.js';

/**
 * Times are in seconds.
 * @typedef {object} Note
 * @property {number} pitch
 * @property {number} start
 * @property {number} damped When its damper falls.
 * @property {number} decibels
 * @property {boolean} isMelody
 * @typedef {{ notes: Note[], entries: number[], duration: number }} Performance
 * @typedef {object} Playing
 * @property {Phrase} phrase
 * @property {(eighth: number) => number} timeAt
 * @property {(eighth: number) => number} dampedAt
 * @property {(eighth: number) => number} decibelsAt
 * @property {() => number} random
 */

/** An entry is this long before its first note, since players begin a little late. */
const leadIn = 0.12;
/** The hands and pedal lift this long before the next phrase. */
const lift = 0.26;
/** Between the notes of a chord. */
const spread = 0.014;
const lastChordRings = 6.5;

/**
 * Turns a score into timed notes, as a pianist would.
 * @param {Score} score
 * @returns {Performance}
 */
export function perform({ phrases, eighthsInBar, breath }) {
  const random = seededRandom(20_110_305);
  const notes = /** @type {Note[]} */ ([]);
  const entries = [];
  let now = leadIn;

  for (const phrase of phrases) {
    const isLast = phrase === phrases.at(-1);
    const lastBar = phrase.length - eighthsInBar;
    const timeAt = rubato(phrase, now, isLast ? 0.5 : phrase.endsSection ? 0.26 : 0.1);
    const next = isLast
      ? timeAt(lastBar) + lastChordRings
      : timeAt(phrase.length) + breath * (phrase.endsSection ? 2.5 : 1);
    const playing = /** @type {Playing} */ ({
      phrase,
      timeAt,
      // The pedal changes just after the new harmony sounds, which joins the two.
      dampedAt: (eighth) => (eighth < phrase.length ? timeAt(eighth) + 0.03 : isLast ? next : next - lift),
      decibelsAt: (eighth) =>
        1.1 * (phrase.level - 5) +
        2 * Math.sin((Math.PI * eighth) / phrase.length) +
        (eighth % eighthsInBar === 0 ? 0.5 : 0),
      random,
    });
    const played = [...playMelody(playing), ...playLeftHand(playing)];
    const before = played.filter(({ start }) => !isLast || start < timeAt(lastBar) - 0.05);
    notes.push(...before, ...rollChord(played.filter((note) => !before.includes(note))));
    entries.push(now - leadIn);
    now = next;
  }

  return { notes: notes.sort((one, other) => one.start - other.start), entries, duration: now };
}

/**
 * A phrase eases in, moves on through its middle, and slows toward its end.
 * @param {Phrase} phrase
 * @param {number} start
 * @param {number} slowing how much longer its last eighth is
 * @returns {(eighth: number) => number}
 */
function rubato({ length, tempo }, start, slowing) {
  return (eighth) => {
    const share = eighth / length;
    const sway = (0.035 * Math.sin(2 * Math.PI * share)) / (2 * Math.PI);
    return start + (30 / tempo) * length * (share + sway + (slowing * share ** 5) / 5);
  };
}

/**
 * @param {Playing} playing
 * @returns {Note[]}
 */
function playMelody({ phrase, timeAt, dampedAt, decibelsAt, random }) {
  return phrase.melody.flatMap((note) => {
    const start = timeAt(note.start) + 0.018 + 0.008 * random();
    const damped = dampedAt(heldUntil(note, phrase));
    // Long notes and high notes are sung out, and quick ones pass lightly.
    const weight = 0.9 * Math.log2(Math.min(note.end - note.start, 4) / 2) + 0.03 * (note.pitch - 74);
    const decibels = decibelsAt(note.start) + weight + 0.6 * random();
    const under = note.under.map((pitch) => ({
      pitch,
      start: start - spread,
      damped,
      decibels: decibels - 8.5,
      isMelody: false,
    }));
    return [...under, { pitch: note.pitch, start, damped, decibels, isMelody: true }];
  });
}

/**
 * The pedal holds a note of the chord until the tune comes within a step of it. Other notes would blur.
 * @param {MelodyNote} note
 * @param {Phrase} phrase
 * @returns {number}
 */
function heldUntil({ pitch, end }, { chords, melody }) {
  const chord = chords.find((one) => one.end >= end);
  if (!chord?.pitches.some((member) => (pitch - member) % 12 === 0)) return end;
  const neighbor = melody.find((later) => later.start >= end && Math.abs(later.pitch - pitch) <= 2);
  return Math.min(chord.end, neighbor?.start ?? Infinity);
}

/**
 * @param {Playing} playing
 * @returns {Note[]}
 */
function playLeftHand({ phrase, timeAt, dampedAt, decibelsAt, random }) {
  return phrase.chords.flatMap((chord) =>
    leftHand(phrase, chord).flatMap(({ start, pitches }) => {
      const time = timeAt(start) + 0.007 * random();
      // The left hand comes forward while the tune holds or rests.
      const isAlone = !phrase.melody.some((note) => note.start > start - 3 && note.start <= start);
      const decibels = decibelsAt(start) + (isAlone ? 2.5 : 0);
      const chordNote = -9 - 6 * Math.log10(pitches.length);
      return pitches.map((pitch, index) => ({
        pitch,
        start: time + index * spread,
        damped: dampedAt(chord.end),
        decibels: decibels + (start === chord.start && index === 0 ? -6.5 : chordNote) + 0.9 * random(),
        isMelody: false,
      }));
    }),
  );
}

/**
 * Plays the last bar as one chord, spread slowly from the bass up.
 * @param {Note[]} notes
 * @returns {Note[]}
 */
function rollChord(notes) {
  const start = Math.min(...notes.map((note) => note.start));
  return notes
    .filter((note) => note === notes.find(({ pitch }) => pitch === note.pitch))
    .sort((one, other) => one.pitch - other.pitch)
    .map((note, index) => ({ ...note, start: start + 0.075 * index }));
}
