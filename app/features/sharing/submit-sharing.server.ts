import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { textOf } from '~/lib/form';
import { tooManyRequests } from '~/platform/rate-limit.server';
import { isInvitationKind } from './invitations/invitation';
import { invite } from './invitations/invite.server';
import { removeCoOwner, revokeInvitation } from './invitations/invitees.server';
import { pagePasswordProblem, setPagePassword } from './page-password/page-password.server';
import { requireApproval } from './privacy/require-approval.server';
import type { SharingReply } from './sharing';

type SharingResult = [reply: SharingReply, init?: ResponseInit];

export async function submitSharing(
  ctx: RequestContext,
  grant: Grant<'edit'>,
  form: FormData,
): Promise<SharingResult> {
  const intent = textOf(form, 'intent');
  if (intent === 'set-password') {
    const password = textOf(form, 'password');
    const problem = pagePasswordProblem(password);
    if (problem) return [{ form: 'password', problem }, { status: 422 }];
    await setPagePassword(ctx, grant, password);
    return [{ form: 'password', done: 'The password is set. Everyone but the owners will be asked for it.' }];
  }
  if (intent === 'remove-password') {
    await setPagePassword(ctx, grant, null);
    return [{ form: 'password', done: 'The password is removed.' }];
  }

  const owner = grant.grantFor('invite');
  return owner
    ? submitInvitation(ctx, owner, intent, form)
    : [{ problem: 'Only the owner can invite people.' }, { status: 403 }];
}

async function submitInvitation(
  ctx: RequestContext,
  grant: Grant<'invite'>,
  intent: string,
  form: FormData,
): Promise<SharingResult> {
  const kind = textOf(form, 'kind');
  if (intent === 'revoke') {
    await revokeInvitation(ctx, grant, textOf(form, 'id'));
    const tightened = form.has('approveFirst') && (await requireApproval(ctx.db, grant));
    return [
      {
        form: kind,
        done: tightened
          ? 'That link no longer works, and new memories now wait for approval.'
          : 'That link no longer works.',
      },
    ];
  }
  if (intent === 'approve-first') {
    await requireApproval(ctx.db, grant);
    return [{ form: kind, done: 'New memories now wait for approval.' }];
  }
  if (intent === 'remove-co-owner') {
    await removeCoOwner(ctx, grant, textOf(form, 'id'));
    return [{ form: kind, done: 'They are no longer a co-owner.' }];
  }
  if (!isInvitationKind(kind) || !['link', 'email'].includes(intent)) {
    return [
      { problem: 'We could not tell what this form was for. Please reload the page.' },
      { status: 400 },
    ];
  }

  const typedEmail = textOf(form, 'email');
  const result = await invite(ctx, grant, kind, intent === 'email' ? typedEmail : null);
  if ('problem' in result) {
    return [
      { form: kind, problem: result.problem, typedEmail },
      result.rateLimited ? tooManyRequests(result.rateLimited) : { status: 422 },
    ];
  }
  // A helper reads what is waiting, and on an open wall nothing would wait.
  if (kind === 'helper') await requireApproval(ctx.db, grant);
  return [
    result.sentTo
      ? { form: kind, done: `The invitation is on its way to ${result.sentTo}.` }
      : { form: kind, link: result.link },
  ];
}
