import { randomUUID } from 'node:crypto';
import type { ReactNode } from 'react';
import { data, Link, redirect, type MetaDescriptor } from 'react-router';
import { requireAccount } from '~/features/accounts/require-account.server';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { letterPath, lettersPath, type Letter } from '~/features/journal/letters/letter';
import { letterFromRow, ownLetters } from '~/features/journal/letters/own-letters.server';
import { readLetterSave } from '~/features/journal/letters/saving/letter-save';
import { finishLetter } from '~/features/journal/letters/saving/save-letter.server';
import { requirePageGrant } from '~/features/memorials/access/require-grant.server';
import { readForm } from '~/lib/form';
import { noIndexMeta } from '~/lib/page-meta';
import type { Route } from './+types/write';

export function meta(): MetaDescriptor[] {
  return noIndexMeta('Your letters');
}

export async function loader({
  params,
  context,
}: Route.LoaderArgs): Promise<{ newId: string; letters: Letter[] }> {
  const ctx = getRequestContext(context);
  const account = requireAccount(ctx, lettersPath(params.id));
  const { memorial } = await requirePageGrant(ctx, params.id, 'writeLetters');
  const rows = await ownLetters(ctx.db, account.id)
    .selectAll()
    .where('memorial_id', '=', memorial.id)
    .orderBy('created_at', 'desc')
    .execute();
  return { newId: randomUUID(), letters: rows.map(letterFromRow) };
}

export async function action({
  request,
  params,
  context,
}: Route.ActionArgs): Promise<ReturnType<typeof data<{ text: string }>>> {
  const save = readLetterSave(await readForm(request));
  const { outcome } = await finishLetter(getRequestContext(context), params.id, save);
  if (outcome === 'saved') throw redirect(lettersPath(params.id));
  return data({ text: save.text }, 422);
}

export default function Write({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <div className="page-narrow py-10">
      <h1 className="title">Your letters</h1>
      <form method="post">
        <input type="hidden" name="letter" value={loaderData.newId} />
        <label htmlFor="letter">Your letter</label>
        <textarea id="letter" name="text" rows={10} className="input" defaultValue={actionData?.text} />
        <button className="button">Save letter</button>
      </form>
      {loaderData.letters.map(({ id, text }) => (
        <Link key={id} to={letterPath(id)} className="written block">
          {text}
        </Link>
      ))}
    </div>
  );
}
