import { t } from '@lingui/core/macro';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { authorize } from '~/features/memorials/access/authorize.server';
import { checkFields } from '~/features/memorials/fields/check-fields';
import { blankFields, fieldsFromForm } from '~/features/memorials/fields/fields';
import { isUrlFree, suggestUrl } from '~/features/memorials/urls/claim-url.server';
import { normalizeSlug, urlProblem } from '~/features/memorials/urls/custom-url';
import { textOf } from '~/lib/form';
import type { Route } from './+types/custom-url';

/** With `url`, says whether it is free. Otherwise suggests one for `petName`. */
export async function loader({ url: { searchParams: query }, context }: Route.LoaderArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  if (!ctx.account) return Response.json({ message: t`Please sign in.` }, { status: 401 });

  if (query.has('url')) {
    const url = normalizeSlug(textOf(query, 'url'));
    const { grant } = await authorize(ctx, textOf(query, 'memorial'), 'edit');
    return Response.json({ free: !urlProblem(url) && (await isUrlFree(ctx.db, url, grant?.memorial.id)) });
  }
  const { values } = checkFields(fieldsFromForm(query, blankFields));
  return Response.json({ url: await suggestUrl(ctx.db, values) });
}
