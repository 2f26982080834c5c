import { currentLanguage, currentTranslation, formatNumber } from './current-language';
import { fitGrammar } from './fit-grammar';
import type { Message, MessagePart, Token } from './message';

// Lingui's own runtime is not used, because it rewrites the values that it is given: it decodes "\u0041" in a pet's
// name, and takes "<0>" in one for markup.

export function messageParts({ id = '', message = '', values = {} }: Message): MessagePart[] {
  const expand = (tokens: Token[], count?: number): MessagePart[] =>
    tokens.flatMap((token) => {
      if (typeof token === 'string')
        return token === '#' && count !== undefined ? formatNumber(count) : token;
      const [name, kind, choices] = token;
      const value = values[name];
      if (!choices) return { value };
      const amount = kind === 'plural' ? Number(value) : undefined;
      const category = amount === undefined ? '' : new Intl.PluralRules(currentLanguage()).select(amount);
      return expand(choices[String(value)] ?? choices[category] ?? choices.other ?? [], amount ?? count);
    });

  const compiled = currentTranslation().catalog[id] ?? message;
  return typeof compiled === 'string' ? [compiled] : fitGrammar(expand(compiled));
}

/** The macros `t`, `plural` and `select` call this. */
export const i18n = {
  _: (message: Message): string =>
    messageParts(message)
      .map((part) => (typeof part === 'string' ? part : part.value))
      .join(''),
};
