import { randomUUID } from 'node:crypto';
import { t } from '@lingui/core/macro';
import type { Account } from '~/features/accounts/account';
import { rateLimitError } from '~/features/accounts/forms/form-error-response.server';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { PhotoForm } from '~/features/media/upload/with-photo-form.server';
import { day, timestamp } from '~/lib/dates/time';
import { usualPaper } from '~/lib/language/usual-paper';
import type { Database } from '~/platform/database/database.server';
import { recordAttempt, type RateLimit } from '~/platform/rate-limit.server';
import { alertOfWaitingPractice } from './alert-of-waiting-practice.server';
import { isSuspendedName, wasAtSuspendedPractice } from './follows-suspension.server';
import { stageLogo } from './logo/stage-logo.server';
import { withLogoForm } from './logo/with-logo-form.server';
import { cleanDetails, detailErrors, typedDetails, type PracticeDetails } from './practice-details';
import type { PracticeFormError } from './practice-form-error';

const setUpLimit: RateLimit = { name: 'practice-set-up', allowed: 5, within: day };

/** Returns null once the account has a practice, whether this request made it or its twin did. */
export function setUpPractice(
  ctx: RequestContext,
  account: Account,
  request: Request,
): Promise<PracticeFormError | null> {
  return withLogoForm(ctx, request, async (sent) => {
    const problem = await submit(ctx, account, sent);
    return problem && { ...problem, typed: typedDetails(sent.form) };
  });
}

async function submit(
  ctx: RequestContext,
  account: Account,
  { form, photo, photoProblem }: PhotoForm,
): Promise<PracticeFormError | null> {
  // Such as the desk's form, from a tab that was open when its user was removed.
  if (form.get('intent') !== 'set-up')
    return {
      message: t`That was not saved, because you are not on the staff of a practice.`,
      forbidden: true,
    };
  const details = cleanDetails(typedDetails(form));
  const errors = detailErrors(details);
  if (errors) return { errors };
  const logo = photoProblem ?? (photo && (await stageLogo(ctx, account.id, photo)));
  if (typeof logo === 'string') return { errors: { logo } };
  const limited = await recordAttempt(ctx.db, setUpLimit, account.id);
  if (limited) return rateLimitError(t`You have set up several practices today.`, limited);

  const awaitsApproval =
    ctx.config.PRACTICE_APPROVAL === 'required' ||
    (await wasAtSuspendedPractice(ctx.db, account.id)) ||
    (await isSuspendedName(ctx.db, details.name));
  await ctx.db.transaction().execute(async (transaction) => {
    const id = await insertPractice(transaction, details, awaitsApproval);
    const manager = await transaction
      .insertInto('practice_staff')
      .values({ user_id: account.id, practice_id: id, is_manager: 1, created_at: timestamp() })
      .onConflict((conflict) => conflict.column('user_id').doNothing())
      .returning('user_id')
      .executeTakeFirst();
    if (!manager) {
      await transaction.deleteFrom('users').where('id', '=', id).execute();
      return;
    }
    await logo?.insertRow(transaction, id);
    await alertOfWaitingPractice(transaction);
  });
  return null;
}

async function insertPractice(
  transaction: Database,
  details: PracticeDetails,
  awaitsApproval: boolean,
): Promise<string> {
  const id = randomUUID();
  const now = timestamp();
  // Its user has no name and no address, so nothing can present it as a person or write to it.
  await transaction
    .insertInto('users')
    .values({ id, email: `practice:${id}`, name: '', email_verified: 0, created_at: now, updated_at: now })
    .execute();
  await transaction
    .insertInto('practices')
    .values({ id, ...details, paper: usualPaper(), awaits_approval: awaitsApproval ? 1 : 0, created_at: now })
    .execute();
  return id;
}
