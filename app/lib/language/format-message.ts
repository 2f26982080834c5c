import { currentLanguage, currentTranslation, formatNumber } from './current-language';
import { fitGrammar } from './fit-grammar';

// Lingui's own runtime is not used, because it rewrites the values that it is given: it decodes "\u0041" in a pet's
// name, and takes "<0>" in one for markup.

type Token = string | [name: string] | [name: string, kind: 'plural' | 'select', Record<string, Token[]>];

/** ICU text as Lingui compiles it. */
export type CompiledMessage = string | Token[];

export type Catalog = Record<string, CompiledMessage>;

/** What the build leaves in place of a macro. See `scripts/translation/compile-macros.js`. */
export interface Message {
  id?: string;
  message?: CompiledMessage;
  values?: Record<string, unknown>;
}

/** A translator's text, or a value from the code. */
export type MessagePart = string | { value: unknown };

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
