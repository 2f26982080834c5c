import { countCharacters, plural } from './index';

/**
 * One visible character can be many UTF-16 code units. Text that averages more than this is not real writing,
 * and is rejected without being counted.
 */
const maxUnitsPerCharacter = 16;

export function lengthError(subject: string, text: string, limit: number): string | null {
  if (text.length <= limit) return null;
  const rule = `${subject} can be up to ${plural(limit, 'character')}.`;
  if (text.length > limit * maxUnitsPerCharacter) return `${rule} Please shorten it.`;
  const excess = countCharacters(text) - limit;
  return excess > 0 ? `${rule} Please shorten it by ${excess.toLocaleString('en-US')}.` : null;
}
