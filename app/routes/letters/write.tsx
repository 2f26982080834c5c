import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { data, href, redirect, type MetaDescriptor } from 'react-router';
import { requireAccount } from '~/features/accounts/require-account.server';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { letterPath, lettersPath } from '~/features/journal/letters/letter';
import { letterHeaders } from '~/features/journal/letters/letter-headers';
import { findOwnLetter } from '~/features/journal/letters/own-letters.server';
import { withLetterForm } from '~/features/journal/letters/photo/with-letter-form.server';
import { hasLettersWithoutPage } from '~/features/journal/letters/reading/letters-without-page.server';
import { savedNotice } from '~/features/journal/letters/saving/letter-notices';
import type { RefusedLetter } from '~/features/journal/letters/saving/letter-save';
import { submitLetter } from '~/features/journal/letters/saving/submit-letter.server';
import { openSheet, type WritingView } from '~/features/journal/letters/writing/open-sheet.server';
import { UnsavedLetterPage } from '~/features/journal/letters/writing/unsaved-letter-page';
import { WritingPage } from '~/features/journal/letters/writing/writing-page';
import { authorize } from '~/features/memorials/access/authorize.server';
import { requirePageGrant } from '~/features/memorials/access/require-grant.server';
import type { Phase } from '~/features/memorials/memorial';
import type { Theme } from '~/features/memorials/themes';
import type { SupportLinesView } from '~/features/site/guides/guide-view';
import { SupportLines } from '~/features/site/guides/support-lines';
import { supportLinesOf } from '~/features/site/guides/support-lines.server';
import { noIndexMeta } from '~/lib/page-meta';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import type { Route } from './+types/write';

const statuses: Record<RefusedLetter['problem'], number> = {
  photo: 422,
  empty: 422,
  'too-long': 422,
  'too-many': 422,
  'signed-out': 401,
  'no-access': 404,
  conflict: 409,
  'too-fast': 429,
};

export const headers = letterHeaders;

export function meta(): MetaDescriptor[] {
  return noIndexMeta(t`Your letters`);
}

export async function loader({ params, context, request, url }: Route.LoaderArgs): Promise<{
  view: WritingView | null;
  supportLines: SupportLinesView;
  pageTheme?: Theme;
  pagePhase?: Phase;
}> {
  const ctx = getRequestContext(context);
  const supportLines = supportLinesOf(ctx.replacements);
  const { grant: allowed } = await authorize(ctx, params.id, 'writeLetters');
  // A refused form is shown again with its words. The loader that follows it keeps the form's headers.
  if (!allowed && request.headers.has('content-type')) return { view: null, supportLines };

  const account = requireAccount(ctx, url.pathname + url.search);
  if (!allowed && (await hasLettersWithoutPage(ctx.db, account.id))) throw redirect(href('/letters'));
  const grant = allowed ?? (await requirePageGrant(ctx, params.id, 'writeLetters'));

  const named = await findOwnLetter(ctx, url.searchParams.get('letter') ?? '');
  const chosen = named?.memorial_id === grant.memorial.id ? named : undefined;
  const view = await openSheet(ctx, account, grant, { chosen, before: url.searchParams.get('before') });
  return { view, supportLines, pageTheme: grant.memorial.theme, pagePhase: grant.memorial.phase };
}

/** For a form without scripts. With them, Save letter goes the way of the saves before it. */
export async function action({
  request,
  params,
  context,
  url,
}: Route.ActionArgs): Promise<ReturnType<typeof data<RefusedLetter>>> {
  const ctx = getRequestContext(context);
  const reply = await withLetterForm(ctx, ctx.account?.id, request, (sent) =>
    submitLetter(ctx, params.id, sent),
  );
  if ('problem' in reply) return data(reply, statuses[reply.problem]);
  setFlashNotice(ctx.cookies, savedNotice(reply));
  throw redirect(
    url.searchParams.has('letter') ? letterPath(reply.id) : lettersPath(encodeURIComponent(params.id)),
  );
}

export default function Write({
  loaderData: { view, supportLines },
  actionData,
  params,
}: Route.ComponentProps): ReactNode {
  const lines = <SupportLines {...supportLines} crisisFirst />;
  if (!view)
    return (
      actionData && <UnsavedLetterPage memorialId={params.id} refused={actionData} supportLines={lines} />
    );
  return (
    <WritingPage
      key={view.isChosen ? view.opened.id : view.page.id}
      view={view}
      refused={actionData}
      supportLines={lines}
    />
  );
}
