import { responseInitFor } from '~/features/accounts/forms/form-error-response.server';
import { submitRecovery } from '~/features/accounts/guests/submit-recovery.server';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { readForm } from '~/lib/form';
import type { Route } from './+types/guest-email';

/** The same form as `/recovery-link` takes, for a script that has no router. */
export async function action({ context, request }: Route.ActionArgs): Promise<Response> {
  const outcome = await submitRecovery(getRequestContext(context), await readForm(request));
  return 'message' in outcome
    ? Response.json(outcome, responseInitFor(outcome))
    : Response.json({ sent: outcome.sent });
}
