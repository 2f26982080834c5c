import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { currentLanguage } from '~/lib/language/current-language';
import { readPreview } from './preview/read-preview.server';
import type { PrintView } from './printed-keepsake';
import { readKeepsake } from './read-keepsake.server';

export async function readPrintView(
  ctx: RequestContext,
  grant: Grant<'edit'>,
  keepsake: string,
  query: URLSearchParams,
): Promise<PrintView> {
  const { id, privacy, hasPassword, language } = grant.memorial;
  const { document, ...view } = await readKeepsake(ctx, grant, keepsake, query);
  // The passages are for the screen, which names their places in the reader's language.
  const { passages } =
    document.language === currentLanguage()
      ? document
      : (await readKeepsake(ctx, grant, keepsake, query, currentLanguage())).document;
  const preview = await readPreview(ctx, grant, document, passages, query);
  return { ...view, memorial: { id, privacy, hasPassword }, language, preview };
}
