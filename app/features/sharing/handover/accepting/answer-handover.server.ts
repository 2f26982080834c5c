import { t } from '@lingui/core/macro';
import type { FormError } from '~/features/accounts/forms/form-error';
import { invitedGuestId, signInInvitedGuest } from '~/features/accounts/guests/invited-guest.server';
import { refuseNewGuest } from '~/features/accounts/guests/start-guest.server';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { timestamp } from '~/lib/dates/time';
import { textOf } from '~/lib/form';
import { unexpectedError } from '~/lib/notice';
import { noteJustAccepted } from './just-accepted.server';
import { moveMemorial } from './move-memorial.server';
import { isGiverOrStaff, type LiveHandover } from './open-handover.server';

/** After `answered`, opening the link again shows how things stand. */
type Outcome = 'accepted' | 'answered' | FormError;

export async function answerHandover(
  ctx: RequestContext,
  live: LiveHandover,
  form: FormData,
): Promise<Outcome> {
  if (await isGiverOrStaff(ctx, live))
    return { message: t`This link is for the family, so nothing was changed.`, forbidden: true };
  const intent = textOf(form, 'intent') || 'accept';
  if (intent === 'accept') return accept(ctx, live, form);
  if (intent !== 'decline' && intent !== 'reconsider') return { message: unexpectedError() };

  await ctx.db
    .updateTable('handovers')
    .set({ declined_at: intent === 'decline' ? (live.handover.declined_at ?? timestamp()) : null })
    .where('token_hash', '=', live.handover.token_hash)
    .where('accepted_at', 'is', null)
    .execute();
  return 'answered';
}

async function accept(ctx: RequestContext, live: LiveHandover, form: FormData): Promise<Outcome> {
  const { account } = ctx;
  if (form.has('shownTo') && textOf(form, 'shownTo') !== (account?.id ?? ''))
    return {
      message: t`Someone has signed in or out since this was opened, so it is not accepted yet. Please check whose it will be, and accept again.`,
    };
  const refusal = !account && (await refuseNewGuest(ctx, { evenIfClosed: true }));
  if (refusal) return refusal;

  const ownerId = account?.id ?? invitedGuestId(ctx, live.handover.id);
  const moved = await moveMemorial(ctx.db, live, {
    ownerId,
    isNewGuest: !account,
    keepGiver: form.has('keepGiver'),
    keepSharing: form.has('keepSharing'),
    shownSharing: textOf(form, 'shownSharing'),
  });
  if (moved === 'too-late') return 'answered';
  if (moved === 'sharing-changed')
    return {
      message: t`Who can see the page has changed since this was opened, so it is not accepted yet. Please look at what you are keeping, and accept again.`,
    };
  if (!account) await signInInvitedGuest(ctx, ownerId);
  noteJustAccepted(ctx.cookies, live.grant.memorial.id);
  return 'accepted';
}
