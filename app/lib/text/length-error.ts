import { plural, t } from '@lingui/core/macro';
import { countCharacters } from './index';

/**
 * One visible character can be many UTF-16 code units. Text that averages more than this is not real writing,
 * and is rejected without being counted.
 */
const maxUnitsPerCharacter = 16;

export function isTooLong(text: string, limit: number): boolean {
  return excessOver(limit, text) > 0;
}

/** `rule` words the limit as a whole sentence: "A note can be up to 500 characters." */
export function lengthError(text: string, limit: number, rule: (count: number) => string): string | null {
  const excess = excessOver(limit, text);
  return excess > 0 ? `${rule(limit)} ${askToShorten(excess)}` : null;
}

function excessOver(limit: number, text: string): number {
  if (text.length <= limit) return 0;
  return text.length > limit * maxUnitsPerCharacter ? Infinity : countCharacters(text) - limit;
}

function askToShorten(count: number): string {
  return count === Infinity
    ? t({ message: 'Please shorten it.', comment: 'Follows a limit on any text: a name, a note, a story' })
    : t({
        message: plural(count, { other: 'Please shorten it by #.' }),
        comment: 'Follows a limit on any text: a name, a note, a story. The number is of characters.',
      });
}
