/** @import { Chord, Phrase } from './read-score.js' */

/** The left hand stops this many seconds before a phrase ends, so that the next begins out of quiet. */
const closingRest = 0.95;

/**
 * Plays the phrase's pattern over one chord, starting from the bass.
 * @param {Phrase} phrase
 * @param {Chord} chord
 * @returns {{ start: number, pitches: number[] }[]}
 */
export function leftHand(phrase, chord) {
  const lastStart = Math.max(chord.start, phrase.length - (closingRest * phrase.tempo) / 30);
  const steps = phrase.pattern
    .map((members, index) => ({ start: chord.start + index, members }))
    .filter(({ start, members }) => members.length > 0 && start < chord.end && start <= lastStart);

  // A pattern that is cut short plays what it had left at once, or the chord could lack its third.
  const played = steps.flatMap(({ members }) => members);
  const unplayed = phrase.pattern.flat().filter((member) => !played.includes(member));

  return steps.map(({ start, members }, index) => {
    const all = index === steps.length - 1 ? [...members, ...unplayed] : members;
    const pitches = all.map((member) => keepUnderMelody(phrase, chord, start, member));
    return { start, pitches: [...new Set(pitches)].sort((one, other) => one - other) };
  });
}

/**
 * A note that would crowd the right hand gives way to the next one down.
 * @param {Phrase} phrase
 * @param {Chord} chord
 * @param {number} start
 * @param {number} member 0 to 3, or 4 to 7 for the same an octave higher
 * @returns {number}
 */
function keepUnderMelody({ melody }, { pitches, end }, start, member) {
  const wanted = (pitches[member % 4] ?? 0) + (member > 3 ? 12 : 0);
  const above = melody.filter((note) => note.end > start && note.start < Math.min(end, start + 2));
  const ceiling = Math.min(
    ...above.flatMap(({ pitch, under }) => [pitch - 3, ...under.map((low) => low - 2)]),
  );
  return wanted <= ceiling ? wanted : Math.max(...pitches.filter((pitch) => pitch <= ceiling));
}
