import { seed } from '../support/seed';

const scale = Number(process.env.RUNS || 1);

/** Options for `fc.assert`. RUNS multiplies the number of tries. */
export function tries(count, examples = []) {
  return { seed, numRuns: examples.length + Math.ceil(count * scale), examples };
}

export const timeLimit = 300_000 * Math.max(1, scale);

/** Gives each property inputs of its own from the one seed. */
export function seedFor(name) {
  return [...name].reduce((sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) | 0, seed);
}
