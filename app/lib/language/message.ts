export type Token =
  string | [name: string] | [name: string, kind: 'plural' | 'select', Record<string, Token[]>];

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
