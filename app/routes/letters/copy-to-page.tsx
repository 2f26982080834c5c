import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { data, href, type MetaDescriptor } from 'react-router';
import { requireAccount } from '~/features/accounts/require-account.server';
import { getRequestContext, type RequestContext } from '~/features/accounts/session/request-context.server';
import { knownWriterName } from '~/features/accounts/session/writer.server';
import { destinations, readCopyFields, type CopyReply } from '~/features/journal/letters/copying/copy';
import { CopyPage, type CopyView } from '~/features/journal/letters/copying/copy-page';
import { submitCopy } from '~/features/journal/letters/copying/copy-to-page.server';
import { readMadeCopies } from '~/features/journal/letters/copying/made-copies.server';
import { letterPageOf } from '~/features/journal/letters/letter';
import { letterHeaders } from '~/features/journal/letters/letter-headers';
import { findOwnLetter, type LetterRow } from '~/features/journal/letters/own-letters.server';
import { findLetterPage } from '~/features/journal/letters/reading/find-letter-page.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import type { Phase } from '~/features/memorials/memorial';
import type { Theme } from '~/features/memorials/themes';
import type { SupportLinesView } from '~/features/site/guides/guide-view';
import { SupportLines } from '~/features/site/guides/support-lines';
import { supportLinesOf } from '~/features/site/guides/support-lines.server';
import { readForm, textOf } from '~/lib/form';
import { unexpectedError } from '~/lib/notice';
import { noIndexMeta } from '~/lib/page-meta';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/copy-to-page';

type ActionResult = ReturnType<typeof data<CopyReply>>;

export const headers = letterHeaders;

export function meta(): MetaDescriptor[] {
  return noIndexMeta(t`Copy to the page`);
}

export async function loader({ params, context }: Route.LoaderArgs): Promise<{
  view: CopyView;
  supportLines: SupportLinesView;
  pageTheme: Theme;
  pagePhase: Phase;
}> {
  const ctx = getRequestContext(context);
  const { letter, grant } = await requireLetterAndPage(ctx, params.letterId);
  return {
    view: {
      letterId: params.letterId,
      page: letterPageOf(grant.memorial),
      start: { words: letter.text, to: 'story', name: knownWriterName(ctx) },
      offered: destinations.filter((to) => to !== 'wall' || grant.can('write')),
      copies: await readMadeCopies(ctx.db, grant, letter),
    },
    supportLines: supportLinesOf(ctx.replacements),
    pageTheme: grant.memorial.theme,
    pagePhase: grant.memorial.phase,
  };
}

export async function action({ params, context, request }: Route.ActionArgs): Promise<ActionResult> {
  const ctx = getRequestContext(context);
  const { letter, grant } = await requireLetterAndPage(ctx, params.letterId);
  const reply = await submitCopy(ctx, grant, letter, await readForm(request));
  return data(reply, 'errors' in reply || 'problem' in reply ? 422 : 200);
}

export async function clientAction({
  request,
  serverAction,
}: Route.ClientActionArgs): Promise<CopyReply | ActionResult> {
  const form = await request.clone().formData();
  return submitSafely(serverAction, (message): CopyReply => {
    const failed = { fields: readCopyFields(form), problem: message || unexpectedError() };
    // Undo stays on screen, to be tried again.
    return form.get('intent') === 'undo'
      ? { ...failed, step: 'copied', memoryId: textOf(form, 'memory') }
      : { ...failed, step: 'choose' };
  });
}

export default function CopyToPage({
  loaderData: { view, supportLines },
  actionData,
}: Route.ComponentProps): ReactNode {
  return (
    <CopyPage view={view} reply={actionData} supportLines={<SupportLines {...supportLines} crisisFirst />} />
  );
}

async function requireLetterAndPage(
  ctx: RequestContext,
  letterId: string,
): Promise<{ letter: LetterRow; grant: Grant<'edit'> }> {
  requireAccount(ctx, href('/letters/:letterId/copy', { letterId: encodeURIComponent(letterId) }));
  const letter = await findOwnLetter(ctx, letterId);
  const grant = letter && (await findLetterPage(ctx, letter))?.grantFor('edit');
  if (!letter || !grant) throw data(null, 404);
  return { letter, grant };
}
