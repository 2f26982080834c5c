import { t } from '@lingui/core/macro';

export function inQuotationMarks(quote: string): string {
  return t({ message: `“${quote}”`, comment: 'A quotation, in your language’s quotation marks' });
}
