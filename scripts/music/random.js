/**
 * Numbers between -1 and 1, the same on every run.
 * @param {number} seed a positive whole number
 * @returns {() => number}
 */
export function seededRandom(seed) {
  let state = seed;
  return () => ((state = (state * 48271) % 2147483647) / 2147483647) * 2 - 1;
}
