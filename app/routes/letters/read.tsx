import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { data, href, redirect, type MetaDescriptor } from 'react-router';
import { requireAccount } from '~/features/accounts/require-account.server';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import type { MadeCopy } from '~/features/journal/letters/copying/copy';
import { readMadeCopies } from '~/features/journal/letters/copying/made-copies.server';
import { deleteLetter } from '~/features/journal/letters/delete-letter.server';
import {
  letterPageOf,
  letterPath,
  lettersPath,
  type Letter,
  type LetterPage,
} from '~/features/journal/letters/letter';
import { letterHeaders } from '~/features/journal/letters/letter-headers';
import { findOwnLetter, letterFromRow } from '~/features/journal/letters/own-letters.server';
import type { LetterPhoto } from '~/features/journal/letters/photo/letter-photo';
import { readLetterPhotos } from '~/features/journal/letters/photo/letter-photo-rows.server';
import { findLetterPage } from '~/features/journal/letters/reading/find-letter-page.server';
import { hasLettersWithoutPage } from '~/features/journal/letters/reading/letters-without-page.server';
import { ReadingPage, type DeleteReply } from '~/features/journal/letters/reading/reading-page';
import type { Phase } from '~/features/memorials/memorial';
import type { Theme } from '~/features/memorials/themes';
import type { SupportLinesView } from '~/features/site/guides/guide-view';
import { SupportLines } from '~/features/site/guides/support-lines';
import { supportLinesOf } from '~/features/site/guides/support-lines.server';
import { readForm } from '~/lib/form';
import { unexpectedError } from '~/lib/notice';
import { noIndexMeta } from '~/lib/page-meta';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/read';

export const headers = letterHeaders;

export function meta(): MetaDescriptor[] {
  return noIndexMeta(t`Your letter`);
}

export async function loader({ params, context }: Route.LoaderArgs): Promise<{
  letter: Letter;
  photo: LetterPhoto | null;
  page: LetterPage | null;
  copies: MadeCopy[];
  supportLines: SupportLinesView;
  pageTheme: Theme | undefined;
  pagePhase: Phase | undefined;
}> {
  const ctx = getRequestContext(context);
  requireAccount(ctx, letterPath(encodeURIComponent(params.letterId)));
  const row = await findOwnLetter(ctx, params.letterId);
  if (!row) throw data(null, 404);
  const grant = await findLetterPage(ctx, row);
  const editor = grant?.grantFor('edit');
  return {
    letter: letterFromRow(row),
    photo: (await readLetterPhotos(ctx.db, row.user_id)).get(row.id) ?? null,
    page: grant ? letterPageOf(grant.memorial) : null,
    copies: editor ? await readMadeCopies(ctx.db, editor, row) : [],
    supportLines: supportLinesOf(ctx.replacements),
    pageTheme: grant?.memorial.theme,
    pagePhase: grant?.memorial.phase,
  };
}

export async function action({ params, context, request }: Route.ActionArgs): Promise<DeleteReply> {
  const ctx = getRequestContext(context);
  const account = requireAccount(ctx, letterPath(encodeURIComponent(params.letterId)));
  const row = await findOwnLetter(ctx, params.letterId);
  if (row && !(await readForm(request)).has('confirmed')) return { isAsking: true };
  if (row) {
    await deleteLetter(ctx, row);
    setFlashNotice(ctx.cookies, { title: t`Your letter is deleted` });
  }
  const grant = row && (await findLetterPage(ctx, row));
  if (grant) throw redirect(lettersPath(grant.memorial.id));
  throw redirect(href((await hasLettersWithoutPage(ctx.db, account.id)) ? '/letters' : '/dashboard'));
}

export function clientAction({
  serverAction,
}: Route.ClientActionArgs): Promise<DeleteReply | ReturnType<typeof data<DeleteReply>>> {
  return submitSafely(serverAction, (message): DeleteReply => ({ problem: message || unexpectedError() }));
}

export default function Read({
  loaderData: { letter, photo, page, copies, supportLines },
  actionData,
}: Route.ComponentProps): ReactNode {
  return (
    <ReadingPage
      {...{ letter, photo, page, copies }}
      reply={actionData}
      supportLines={<SupportLines {...supportLines} crisisFirst />}
    />
  );
}
