import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { data, redirect, type HeadersArgs, type MetaDescriptor } from 'react-router';
import { generalError } from '~/features/accounts/forms/form-error';
import { responseInitFor } from '~/features/accounts/forms/form-error-response.server';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import type { Phase } from '~/features/memorials/memorial';
import { CodePage, type CodeReply } from '~/features/sharing/handover/accepting/code-page';
import { enterCode } from '~/features/sharing/handover/accepting/enter-code.server';
import { handoverHeaders } from '~/features/sharing/handover/accepting/handover-headers';
import { readForm, textOf } from '~/lib/form';
import { noIndexMeta } from '~/lib/page-meta';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/enter-code';

type ActionResult = ReturnType<typeof data<CodeReply>>;

export function headers({ actionHeaders }: HeadersArgs): Headers {
  return handoverHeaders(actionHeaders);
}

export function meta(): MetaDescriptor[] {
  return noIndexMeta(t`Type the code from your card`);
}

export function loader(): { pagePhase: Phase } {
  return { pagePhase: 'living' };
}

export async function action({ context, request }: Route.ActionArgs): Promise<Response | ActionResult> {
  const typed = textOf(await readForm(request), 'code');
  const outcome = await enterCode(getRequestContext(context), typed);
  if (typeof outcome === 'string') return redirect(outcome);
  return data({ message: outcome.message, typed }, responseInitFor(outcome));
}

export function clientAction({ serverAction }: Route.ClientActionArgs): Promise<CodeReply | ActionResult> {
  return submitSafely(serverAction, (message): CodeReply => generalError(message));
}

export default function EnterCode({ actionData }: Route.ComponentProps): ReactNode {
  return <CodePage reply={actionData} />;
}
