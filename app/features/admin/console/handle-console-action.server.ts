import { data, redirect } from 'react-router';
import { requireOperator, type OperatorGrant } from '~/features/accounts/require-operator.server';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { readForm, textOf } from '~/lib/form';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import type { Platform } from '~/platform/platform.server';
import { suspendAccount, unsuspendAccount } from '../accounts/suspend-account.server';
import { discardJob, retryJob } from '../health/retry-or-discard-job.server';
import {
  approvePractice,
  suspendPractice,
  unsuspendPractice,
  withdrawApproval,
} from '../practices/decide-practice.server';
import { dismissReports, reinstate, takeDown } from '../reported-items/decide-item.server';
import type { ActionOutcome, ConsoleFormError } from './action-outcome';

type Operation = (
  platform: Platform,
  grant: OperatorGrant,
  subject: string,
  reason: string,
) => Promise<ActionOutcome>;

const operations = new Map<string, Operation>([
  ['dismiss', dismissReports],
  ['take-down', takeDown],
  ['reinstate', reinstate],
  ['suspend', suspendAccount],
  ['unsuspend', unsuspendAccount],
  ['approve-practice', approvePractice],
  ['withdraw-approval', withdrawApproval],
  ['suspend-practice', suspendPractice],
  ['unsuspend-practice', unsuspendPractice],
  ['retry', retryJob],
  ['discard', discardJob],
]);

export type ConsoleActionData = ReturnType<typeof data<ConsoleFormError>>;

/** Every form in the console names an `intent` and a `subject`, and returns to the page that it was on. */
export async function handleConsoleAction(
  ctx: RequestContext,
  request: Request,
  url: URL,
): Promise<ConsoleActionData> {
  const grant = await requireOperator(ctx);
  const form = await readForm(request);
  const subject = textOf(form, 'subject');
  const reason = textOf(form, 'reason');
  const intent = textOf(form, 'intent');
  const operation = operations.get(intent);
  const outcome =
    operation && /^[\w:.-]{1,200}$/.test(subject)
      ? await operation(ctx, grant, subject, reason)
      : { refused: 'That form was not understood. Please reload the page.' };
  if ('refused' in outcome) return data({ intent, subject, reason, message: outcome.refused }, 400);
  setFlashNotice(ctx.cookies, { title: outcome.done });
  throw redirect(url.pathname + url.search, 303);
}
