import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';

/** @typedef {import('~/lib/language/message').CompiledMessage} CompiledMessage */

/**
 * Text with no placeholder stays a string.
 * @param {string} text ICU text
 * @param {(text: string) => string} [mapText]
 * @returns {CompiledMessage}
 */
export function compileMessage(text, mapText) {
  const tokens = compileMessageOrThrow(text, mapText);
  return tokens.every((token) => typeof token === 'string')
    ? tokens.join('')
    : /** @type {CompiledMessage} */ (tokens);
}

/**
 * @param {CompiledMessage} message
 * @returns {string[]} The name of each value that it uses, once
 */
export function placeholdersOf(message) {
  if (typeof message === 'string') return [];
  const names = message.flatMap((token) =>
    typeof token === 'string'
      ? []
      : [
          token[0],
          ...Object.values(token[2] ?? {})
            .filter(Array.isArray)
            .flatMap(placeholdersOf),
        ],
  );
  return [...new Set(names)].sort();
}
