import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { data, href, redirect, type MetaDescriptor } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { AfterGoodbye } from '~/features/editor/goodbye/after-goodbye';
import type { GoodbyePageData, GoodbyeReply } from '~/features/editor/goodbye/goodbye';
import { GoodbyeForm } from '~/features/editor/goodbye/goodbye-form';
import { submitGoodbye } from '~/features/editor/goodbye/submit-goodbye.server';
import { viewGoodbye } from '~/features/editor/goodbye/view-goodbye.server';
import { requireSignedInPageGrant } from '~/features/memorials/access/require-grant.server';
import { readForm } from '~/lib/form';
import { unexpectedError } from '~/lib/notice';
import { noIndexMeta } from '~/lib/page-meta';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/goodbye';

type ActionResult = ReturnType<typeof data<GoodbyeReply>>;

export function meta(): MetaDescriptor[] {
  return noIndexMeta(t`Saying goodbye`);
}

export async function loader({ params, context }: Route.LoaderArgs): Promise<GoodbyePageData> {
  const ctx = getRequestContext(context);
  const path = href('/memorial/:id/goodbye', params);
  return viewGoodbye(ctx, await requireSignedInPageGrant(ctx, params.id, 'edit', path));
}

export async function action({ request, params, context }: Route.ActionArgs): Promise<ActionResult> {
  const ctx = getRequestContext(context);
  const path = href('/memorial/:id/goodbye', params);
  const grant = await requireSignedInPageGrant(ctx, params.id, 'edit', path);
  const reply = await submitGoodbye(ctx, grant, await readForm(request));
  if (reply) return data(reply, 422);
  throw redirect(path);
}

export function clientAction({ serverAction }: Route.ClientActionArgs): Promise<GoodbyeReply | ActionResult> {
  return submitSafely<GoodbyeReply, GoodbyeReply>(serverAction, (message) => ({
    problem: message || unexpectedError(),
  }));
}

export default function Goodbye({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const Page = loaderData.pet.phase === 'living' ? GoodbyeForm : AfterGoodbye;
  return <Page key={loaderData.memorialId} {...loaderData} reply={actionData} />;
}
