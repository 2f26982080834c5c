import { parse } from 'yaml';
import { z } from 'zod';

/**
 * Pitches are MIDI numbers. Times are in eighths from the start of the phrase.
 * @typedef {{ start: number, end: number, pitch: number, under: number[] }} MelodyNote
 * @typedef {{ start: number, end: number, pitches: number[] }} Chord
 * @typedef {object} Phrase
 * @property {MelodyNote[]} melody
 * @property {Chord[]} chords
 * @property {number[][]} pattern For each eighth, the chord's members that the left hand plays.
 * @property {number} level
 * @property {number} tempo Quarter notes a minute.
 * @property {number} length
 * @property {boolean} endsSection
 * @typedef {{ eighthsInBar: number, breath: number, phrases: Phrase[] }} Score
 */

const schema = z.object({
  eighthsInBar: z.number(),
  breath: z.number(),
  chords: z.record(z.string(), z.string()),
  patterns: z.record(z.string(), z.string()),
  sections: z.array(z.object({ tempo: z.number(), phrases: z.array(z.string()) })),
});

/**
 * Reads the notation that docs/music.md describes.
 * @param {string} yaml
 * @returns {Score}
 */
export function readScore(yaml) {
  const source = schema.parse(parse(yaml));
  const phrases = source.sections.flatMap(({ tempo, phrases }) =>
    phrases.map((line, index) => ({
      ...readPhrase(line, source),
      tempo,
      endsSection: index === phrases.length - 1,
    })),
  );
  return { eighthsInBar: source.eighthsInBar, breath: source.breath, phrases };
}

/**
 * @param {string} line
 * @param {z.infer<typeof schema>} source
 * @returns {Omit<Phrase, 'tempo' | 'endsSection'>}
 */
function readPhrase(line, source) {
  const [heading = '', ...bars] = line.split(' | ');
  const [patternName = '', level] = heading.split(' ');
  const melody = /** @type {MelodyNote[]} */ ([]);
  const changes = /** @type {Omit<Chord, 'end'>[]} */ ([]);
  let now = 0;

  for (const [index, bar] of bars.entries()) {
    for (const word of bar.split(' ')) {
      if (word.startsWith('[')) {
        changes.push({ start: now, pitches: wordsOf(source.chords, word.slice(1, -1)).map(pitchOf) });
        continue;
      }
      const [names = '', eighths = '2'] = word.split(':');
      const end = now + Number(eighths);
      const previous = melody.at(-1);
      if (names === '-' && previous) previous.end = end;
      else if (names !== 'r') {
        const [top = '', ...under] = names.split('+');
        melody.push({ start: now, end, pitch: pitchOf(top), under: under.map(pitchOf) });
      }
      now = end;
    }
    if (now !== (index + 1) * source.eighthsInBar) throw new Error(`This bar has the wrong length: ${bar}`);
  }

  return {
    melody,
    chords: changes.map((chord, index) => ({ ...chord, end: changes[index + 1]?.start ?? now })),
    pattern: wordsOf(source.patterns, patternName).map((step) => (step.match(/\d/g) ?? []).map(Number)),
    level: Number(level),
    length: now,
  };
}

/**
 * @param {Record<string, string>} table
 * @param {string} name
 * @returns {string[]}
 */
function wordsOf(table, name) {
  const found = table[name];
  if (!found) throw new Error(`The score does not define ${name}.`);
  return found.split(' ');
}

/**
 * @param {string} name such as F#4 or Bb2
 * @returns {number}
 */
function pitchOf(name) {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
  if (!letter) throw new Error(`${name} is not a note.`);
  const shift = accidental === '#' ? 1 : accidental === 'b' ? -1 : 0;
  return 12 * (Number(octave) + 1) + 'C D EF G A B'.indexOf(letter) + shift;
}
