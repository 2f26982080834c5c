import { data, href, redirect } from 'react-router';
import { responseInitFor } from '~/features/accounts/forms/form-error-response.server';
import { requireAccount } from '~/features/accounts/require-account.server';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { PracticeFormError } from './practice-form-error';
import { setUpPractice } from './set-up-practice.server';

export type SetUpResponse = ReturnType<typeof data<{ setUp: PracticeFormError }>>;

/** Answers a post to `/practice` from anyone who is not staff. */
export async function submitSetUp(ctx: RequestContext, request: Request): Promise<Response | SetUpResponse> {
  const account = requireAccount(ctx, href('/practice'));
  const problem = !account.isGuest && (await setUpPractice(ctx, account, request));
  if (!problem) return redirect(href('/practice'));
  return data({ setUp: problem }, responseInitFor(problem));
}
