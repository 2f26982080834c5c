import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href, redirect, type MetaDescriptor } from 'react-router';
import { requireAccount } from '~/features/accounts/require-account.server';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import {
  firstLetterPath,
  letterPageOf,
  lettersPath,
  type LetterPage,
} from '~/features/journal/letters/letter';
import { letterHeaders } from '~/features/journal/letters/letter-headers';
import { ChoosePage } from '~/features/journal/letters/reading/choose-page';
import { lettersWithoutPage } from '~/features/journal/letters/reading/letters-without-page.server';
import { listLetters, type LetterList } from '~/features/journal/letters/reading/list-letters.server';
import { authorizeManaged } from '~/features/memorials/access/authorize.server';
import type { SupportLinesView } from '~/features/site/guides/guide-view';
import { SupportLines } from '~/features/site/guides/support-lines';
import { supportLinesOf } from '~/features/site/guides/support-lines.server';
import { noIndexMeta } from '~/lib/page-meta';
import type { Route } from './+types/choose-page';

export const headers = letterHeaders;

export function meta(): MetaDescriptor[] {
  return noIndexMeta(t`Your letters`);
}

export async function loader({ context, url }: Route.LoaderArgs): Promise<{
  pages: LetterPage[];
  withoutPage: LetterList;
  supportLines: SupportLinesView;
}> {
  const ctx = getRequestContext(context);
  // Both signing in and going on as a guest come back here, so someone who has a page is not led to make another.
  const account = requireAccount(ctx, href('/letters'));
  const pages = (await authorizeManaged(ctx.db, account.id))
    .filter((grant) => grant.can('writeLetters'))
    .map(({ memorial }) => letterPageOf(memorial));
  const withoutPage = await listLetters(
    ctx,
    lettersWithoutPage(ctx.db, account.id),
    url.searchParams.get('before'),
  );

  if (pages.length <= 1 && withoutPage.letters.length === 0 && withoutPage.isFirstPage)
    throw redirect(pages[0] ? lettersPath(pages[0].id) : firstLetterPath);
  return { pages, withoutPage, supportLines: supportLinesOf(ctx.replacements) };
}

export default function Letters({ loaderData: { supportLines, ...lists } }: Route.ComponentProps): ReactNode {
  return <ChoosePage {...lists} supportLines={<SupportLines {...supportLines} crisisFirst />} />;
}
