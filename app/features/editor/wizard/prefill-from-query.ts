import { t } from '@lingui/core/macro';
import type { Fields } from '~/features/memorials/fields/fields';
import { themeDetails } from '~/features/memorials/theme-details';
import { isTheme } from '~/features/memorials/themes';
import type { Notice } from '~/lib/notice';
import { cleanText } from '~/lib/text';
import { withPrompt } from './memory-prompts';

/**
 * Applies a theme or a quote that was chosen on a guide and passed in the query string. A quote is appended
 * to whatever is already written.
 */
export function prefillFromQuery(
  fields: Fields,
  query: URLSearchParams,
): { fields: Fields; chosen: Notice | null } {
  const theme = query.get('theme');
  const quote = cleanText(query.get('quote') ?? '');
  const result = {
    ...fields,
    theme: isTheme(theme) ? theme : fields.theme,
    tribute: fields.tribute.includes(quote) ? fields.tribute : withPrompt(fields.tribute, quote),
  };
  if (quote)
    return {
      fields: result,
      chosen: { title: t`Quote added`, description: t`You will find it in the tribute, at step 3.` },
    };
  if (!isTheme(theme)) return { fields, chosen: null };
  return {
    fields: result,
    chosen: {
      title: t`${{ themeName: themeDetails(theme).label }} theme chosen`,
      description: t`You can change it at step 4.`,
    },
  };
}
