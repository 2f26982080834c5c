import type { ReactNode } from 'react';
import { data, href, redirect, type MetaDescriptor } from 'react-router';
import { requireAccount } from '~/features/accounts/require-account.server';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { deleteLetter } from '~/features/journal/letters/delete-letter.server';
import { letterPath, type Letter } from '~/features/journal/letters/letter';
import { findOwnLetter, letterFromRow } from '~/features/journal/letters/own-letters.server';
import { noIndexMeta } from '~/lib/page-meta';
import type { Route } from './+types/read';

export function meta(): MetaDescriptor[] {
  return noIndexMeta('Your letter');
}

export async function loader({ params, context }: Route.LoaderArgs): Promise<Letter> {
  const ctx = getRequestContext(context);
  requireAccount(ctx, letterPath(params.letterId));
  const row = await findOwnLetter(ctx, params.letterId);
  if (!row) throw data(null, 404);
  return letterFromRow(row);
}

export async function action({ params, context }: Route.ActionArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  const row = await findOwnLetter(ctx, params.letterId);
  if (row) await deleteLetter(ctx, row);
  return redirect(href('/letters'));
}

export default function Read({ loaderData }: Route.ComponentProps): ReactNode {
  return <p className="page-narrow written py-10">{loaderData.text}</p>;
}
