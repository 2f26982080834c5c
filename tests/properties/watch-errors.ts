import { symbols } from 'pino';
import { vi } from 'vitest';

/** Gives a function that takes what the site has logged as an error since it was last called. */
export function watchErrors({ platform }) {
  const lines = [];
  const keep = (...words) => lines.push(words.join(' '));
  vi.spyOn(platform.log[symbols.streamSym], 'write').mockImplementation(keep);
  // React and its router report some faults only here.
  vi.spyOn(console, 'error').mockImplementation(keep);
  return () => lines.splice(0);
}
