import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { readPreview } from './preview/read-preview.server';
import type { PrintView } from './printed-keepsake';
import { readKeepsake } from './read-keepsake.server';

export async function readPrintView(
  ctx: RequestContext,
  grant: Grant<'edit'>,
  keepsake: string,
  query: URLSearchParams,
): Promise<PrintView> {
  const { id, privacy, hasPassword } = grant.memorial;
  const { document, ...view } = await readKeepsake(ctx, grant, keepsake, query);
  const preview = await readPreview(ctx, grant, document, query);
  return { ...view, memorial: { id, privacy, hasPassword }, preview };
}
