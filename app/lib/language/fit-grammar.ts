import { currentLanguage } from './current-language';
import type { MessagePart } from './message';

/**
 * Fits the words beside a name to its sound, which a translator cannot know. French "de {name}" becomes "d’Oscar".
 * Korean "{name}이(가)" takes the one particle that fits, and keeps both after a name that is not in Hangul.
 * In Arabic, a phone number or a name in another script is isolated, so that it moves no number or punctuation beside it.
 */
export function fitGrammar(parts: MessagePart[]): MessagePart[] {
  const language = currentLanguage();
  const valueAt = (index: number): string => {
    const part = parts[index];
    return typeof part === 'object' && typeof part.value === 'string' ? part.value : '';
  };
  return parts.map((part, index) => {
    if (typeof part !== 'string') return language === 'ar' ? { value: isolate(part.value) } : part;
    if (language === 'fr' && /^[aeiouàâéèêîôœ]/i.test(valueAt(index + 1)))
      return part.replace(/\b(d|qu)e $/i, '$1’');
    return language === 'ko' ? fitParticle(part, valueAt(index - 1)) : part;
  });
}

/** A link is left bare, since a mail or chat program would take the closing mark for part of it. */
function isolate(value: unknown): unknown {
  const isForeign =
    typeof value === 'string' &&
    /[^\P{L}\p{scx=Arabic}]|^[+(\d]+[ -][\d ()-]+$/u.test(value) &&
    !value.includes('://');
  return isForeign ? `\u2068${value}\u2069` : value;
}

function fitParticle(text: string, name: string): string {
  if (!/[가-힣]$/.test(name)) return text;
  // Hangul's syllables are ordered by their 28 possible endings, of which the first is none and the ninth is ㄹ.
  const ending = (name.charCodeAt(name.length - 1) - 0xac00) % 28;
  return text
    .replace(/^([이을은과아])\((.)\)/, ending ? '$1' : '$2')
    .replace(/^\((이)\)/, ending ? '$1' : '')
    .replace(/^\((으)\)/, ending && ending !== 8 ? '$1' : '');
}
