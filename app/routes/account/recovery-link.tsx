import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { data, Link, redirect, type MetaDescriptor } from 'react-router';
import { generalError } from '~/features/accounts/forms/form-error';
import { responseInitFor } from '~/features/accounts/forms/form-error-response.server';
import type { Recovery, RecoveryReply } from '~/features/accounts/guests/recovery';
import { RecoveryCard } from '~/features/accounts/guests/recovery-card';
import { readRecovery } from '~/features/accounts/guests/recovery-links.server';
import { submitRecovery } from '~/features/accounts/guests/submit-recovery.server';
import { returnPathOf } from '~/features/accounts/return-path';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { readPagePhase } from '~/features/dashboard/read-dashboard-phase.server';
import type { Phase } from '~/features/memorials/memorial';
import { readForm, textOf } from '~/lib/form';
import { noIndexMeta } from '~/lib/page-meta';
import { keepRetryAfter } from '~/platform/rate-limit.server';
import { MessagePage } from '~/ui/message-page';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/recovery-link';

type ActionResult = ReturnType<typeof data<RecoveryReply>>;

export function meta(): MetaDescriptor[] {
  return noIndexMeta(t`Your recovery link`);
}

export const headers = keepRetryAfter;

export async function loader({
  context,
  url,
}: Route.LoaderArgs): Promise<(Recovery & { pagePhase: Phase }) | null> {
  const ctx = getRequestContext(context);
  const recovery = await readRecovery(ctx);
  if (!recovery && !url.searchParams.has('sent')) throw redirect('/account');
  return recovery && { ...recovery, pagePhase: await readPagePhase(ctx, ctx.account?.id) };
}

export async function action({ context, request, url }: Route.ActionArgs): Promise<Response | ActionResult> {
  const form = await readForm(request);
  const outcome = await submitRecovery(getRequestContext(context), form);

  if ('message' in outcome)
    return data({ problem: outcome.message, email: textOf(form, 'email') }, responseInitFor(outcome));
  const returnTo = returnPathOf(url.searchParams);
  return returnTo ? redirect(returnTo) : data(outcome);
}

export function clientAction({
  serverAction,
}: Route.ClientActionArgs): Promise<RecoveryReply | ActionResult> {
  return submitSafely(serverAction, (message): RecoveryReply => ({ problem: generalError(message).message }));
}

export default function RecoveryLink({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  if (!loaderData)
    return (
      <MessagePage title={t`Check your email`} picture="/art/portrait/bird/sky.svg">
        <p className="text-lg text-soft">
          {t`Once you confirm your address, your recovery link comes in a second email. Please keep it.`}
        </p>
      </MessagePage>
    );
  return (
    <div className="page-narrow grid max-w-2xl grid-cols-1 gap-6 pt-10 sm:pt-14">
      <h1 className="title">{t`You are here as a guest`}</h1>
      <RecoveryCard recovery={actionData?.recovery ?? loaderData} reply={actionData} />
      <Link to="/dashboard" className="button-outline justify-self-start">
        {t`Go to your pages`}
      </Link>
    </div>
  );
}
