import { t } from '@lingui/core/macro';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { saveMissingName } from '~/features/accounts/settings/save-profile.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { readableEmail } from '~/lib/email-address.server';
import { textOf } from '~/lib/form';
import { cleanLine } from '~/lib/text';
import { tooManyRequests } from '~/platform/rate-limit.server';
import { requireApproval } from '../privacy/require-approval.server';
import { forgetJustPublished } from '../send/just-published.server';
import type { SharingResult } from '../sharing';
import { labelProblem, type TypedInvitation } from './check-invitation';
import { isInvitationKind, type InvitationKind } from './invitation';
import { invitationWording } from './invitation-wording';
import { invite, type InviteProblem } from './invite.server';
import { labelInvitation, removeCoOwner, revokeInvitation } from './invitees.server';
import { getOrCreateStandingLink } from './standing-link.server';

function ownerOnly(): SharingResult {
  return [{ problem: t`Only the owner can do that. You can invite family.` }, { status: 403 }];
}

export async function submitInvitation(
  ctx: RequestContext,
  grant: Grant<'edit'>,
  intent: string,
  form: FormData,
): Promise<SharingResult> {
  const kind = textOf(form, 'kind');
  const id = textOf(form, 'id');
  const owner = grant.grantFor('invite');
  const wording = invitationWording(grant.memorial.phase);
  switch (intent) {
    case 'send': {
      await saveMissingName(ctx, textOf(form, 'firstName'));
      forgetJustPublished(ctx.cookies);
      const result = await getOrCreateStandingLink(ctx, grant);
      if ('problem' in result) return refuse('family', result);
      return [{ form: 'family', ...result, message: textOf(form, 'message') }];
    }
    case 'link':
    case 'email':
      if (!isInvitationKind(kind)) break;
      return kind === 'family' || owner ? submitNewInvitation(ctx, grant, kind, form) : ownerOnly();
    case 'label': {
      const label = cleanLine(textOf(form, 'label'));
      const problem = labelProblem(label);
      if (problem) return refuse(kind, { problem });
      if (await labelInvitation(ctx, grant, id, label)) return [{ form: kind, done: t`The label is saved.` }];
      return owner
        ? refuse(kind, { problem: t`That link no longer works, so it takes no label.` })
        : ownerOnly();
    }
    case 'revoke': {
      if (!(await revokeInvitation(ctx, grant, id)) && !owner) return ownerOnly();
      const tightened = form.has('approveFirst') && (await requireApproval(ctx.db, grant));
      const done = tightened ? wording.revokedAndWaiting : t`That link no longer works.`;
      return [{ form: kind, done }];
    }
    case 'approve-first':
      if (!owner) return ownerOnly();
      await requireApproval(ctx.db, grant);
      return [{ form: kind, done: wording.nowWaiting }];
    case 'remove-co-owner':
      if (!owner) return ownerOnly();
      await removeCoOwner(ctx, owner, id);
      return [{ form: kind, done: t`They are no longer a co-owner.` }];
  }
  return [{ problem: t`We could not tell what this form was for. Please reload the page.` }, { status: 400 }];
}

async function submitNewInvitation(
  ctx: RequestContext,
  grant: Grant<'edit'>,
  kind: InvitationKind,
  form: FormData,
): Promise<SharingResult> {
  const typed = {
    email: form.get('intent') === 'email' ? textOf(form, 'email') : null,
    label: textOf(form, 'label'),
    note: textOf(form, 'note'),
  };
  await saveMissingName(ctx, textOf(form, 'firstName'));
  const result = await invite(ctx, grant, kind, typed);
  if ('problem' in result) return refuse(kind, result, typed);
  // A helper reads what is waiting, and on an open wall nothing would wait.
  if (kind === 'helper') await requireApproval(ctx.db, grant);
  return [
    result.sentTo
      ? { form: kind, done: t`The invitation is on its way to ${{ email: readableEmail(result.sentTo) }}.` }
      : { form: kind, link: result.link },
  ];
}

function refuse(
  form: string,
  { problem, field, rateLimited }: InviteProblem,
  typed?: TypedInvitation,
): SharingResult {
  return [{ form, problem, field, typed }, rateLimited ? tooManyRequests(rateLimited) : { status: 422 }];
}
