import type { ReactNode } from 'react';
import { data, Form, href, redirect, type MetaDescriptor } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { authorizeRecipient } from '~/features/memorials/access/authorize.server';
import type { Phase } from '~/features/memorials/memorial';
import { answerHandover } from '~/features/sharing/handover/accepting/answer-handover.server';
import { readForm, textOf } from '~/lib/form';
import { noIndexMeta } from '~/lib/page-meta';
import { DeadLinkPage } from '~/ui/dead-link-page';
import { MessagePage } from '~/ui/message-page';
import type { Route } from './+types/accept';

type LoaderResult = ReturnType<
  typeof data<{ offer: { name: string; note: string } | null; pagePhase: Phase }>
>;

export function meta(): MetaDescriptor[] {
  return noIndexMeta('A page for you');
}

export async function loader({ params, context }: Route.LoaderArgs): Promise<LoaderResult> {
  const found = await authorizeRecipient(getRequestContext(context).db, params.token);
  if (found.closed) return data({ offer: null, pagePhase: 'living' }, found.closed === 'unknown' ? 404 : 410);
  const { name, phase } = found.grant.memorial;
  return data({ offer: { name, note: found.handover.note }, pagePhase: phase });
}

export async function action({ params, context, request, url }: Route.ActionArgs): Promise<Response> {
  const intent = textOf(await readForm(request), 'intent');
  const id = await answerHandover(getRequestContext(context), params.token, intent);
  return redirect(id ? href('/memorial/:id', { id }) : url.pathname);
}

export default function Accept({ loaderData: { offer, pagePhase } }: Route.ComponentProps): ReactNode {
  if (!offer) return <DeadLinkPage title="This link no longer works" advice="Please ask for a new one." />;
  return (
    <MessagePage title={offer.name}>
      <p>{offer.note}</p>
      <Form method="post">
        <button className="button" name="intent" value="accept">
          {pagePhase === 'living' ? 'Accept this page' : 'Accept this memorial'}
        </button>
      </Form>
    </MessagePage>
  );
}
