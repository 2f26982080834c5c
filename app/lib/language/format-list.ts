import { currentLocale } from './current-language';

/** Labels in a row, with the language's own separators: "Timeline, Audio". */
export function formatList(labels: string[]): string {
  return new Intl.ListFormat(currentLocale(), { style: 'narrow' }).format(labels);
}
