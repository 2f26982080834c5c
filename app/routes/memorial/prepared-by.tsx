import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { data, href, type MetaDescriptor, type ShouldRevalidateFunctionArgs } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { requireSignedInPageGrant } from '~/features/memorials/access/require-grant.server';
import { sharePath } from '~/features/memorials/memorial';
import { changePracticeChoice } from '~/features/sharing/prepared-by/change-practice-choice.server';
import type { PreparedByReply, PreparedByView } from '~/features/sharing/prepared-by/prepared-by';
import { PreparedByPage } from '~/features/sharing/prepared-by/prepared-by-page';
import { readPracticeChoices } from '~/features/sharing/prepared-by/read-practice-choices.server';
import { readForm } from '~/lib/form';
import { unexpectedError } from '~/lib/notice';
import { noIndexMeta } from '~/lib/page-meta';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/prepared-by';

type ActionResult = ReturnType<typeof data<PreparedByReply>>;

export function meta(): MetaDescriptor[] {
  return noIndexMeta(t`Who prepared this page`);
}

export async function loader({ params, context }: Route.LoaderArgs): Promise<PreparedByView> {
  const ctx = getRequestContext(context);
  const path = href('/memorial/:id/prepared-by', params);
  const grant = await requireSignedInPageGrant(ctx, params.id, 'creditPractice', path);
  const choices = await readPracticeChoices(ctx.db, grant);
  if (!choices) throw data(null, 404);
  const { name, phase, privacy, hasPassword } = grant.memorial;
  const viewPath = sharePath(grant.memorial);
  return { ...choices, petName: name, pagePhase: phase, privacy, hasPassword, viewPath };
}

export async function action({ request, params, context }: Route.ActionArgs): Promise<ActionResult> {
  const ctx = getRequestContext(context);
  const path = href('/memorial/:id/prepared-by', params);
  const grant = await requireSignedInPageGrant(ctx, params.id, 'creditPractice', path);
  const reply = await changePracticeChoice(ctx.db, grant, await readForm(request));
  return data(reply, reply.problem ? 409 : 200);
}

export async function clientAction({
  request,
  serverAction,
}: Route.ClientActionArgs): Promise<PreparedByReply | ActionResult> {
  const choice = (await request.clone().formData()).get('choice') === 'wall' ? 'wall' : 'credit';
  return submitSafely(serverAction, (message): PreparedByReply => ({
    choice,
    problem: message || unexpectedError(),
  }));
}

/** A form that was out of date is shown again as things now stand. */
export function shouldRevalidate(args: ShouldRevalidateFunctionArgs): boolean {
  return args.actionStatus === 409 || args.defaultShouldRevalidate;
}

export default function PreparedBy({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return <PreparedByPage view={loaderData} reply={actionData} />;
}
