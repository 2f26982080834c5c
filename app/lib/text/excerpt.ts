import { cleanLine, truncate } from './index';

/** The start of a text, on one line. */
export function excerpt(text: string, max: number): string {
  return truncate(cleanLine(text), max);
}
