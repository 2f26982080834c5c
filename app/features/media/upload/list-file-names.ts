import { currentLocale } from '~/lib/language/current-language';
import { truncate } from '~/lib/text';

export function listFileNames(names: string[], maxLength: number): string {
  return truncate(new Intl.ListFormat(currentLocale(), { style: 'narrow' }).format(names), maxLength);
}
