/** What Word's autocorrect makes of ":)" and ":(", and a space in one of its symbol fonts. */
const notBullets: Record<string, string> = { '\uf04a': '☺', '\uf04c': '☹', '\uf020': ' ' };

/**
 * Replaces what a word processor puts on the clipboard and nothing else can draw. Word has control characters for
 * line breaks, page breaks and the non-breaking hyphen. Its bullets are private-use characters of Symbol and Wingdings.
 *
 * Stored text is read through this too, since a row may be older than the cleaning.
 */
export function replacePastedCharacters(text: string): string {
  return text
    .replace(/[\v\f\u0085\u2028\u2029]/g, '\n')
    .replaceAll('\u001e', '-')
    .replace(/[\uf020-\uf0ff]/g, (symbol) => notBullets[symbol] ?? '•');
}

/** What a save should write. A form shows stored text with those replacements, which alone are not an edit. */
export function storedUnlessEdited(stored: string | undefined, edited: string): string {
  return stored !== undefined && replacePastedCharacters(stored) === edited ? stored : edited;
}
