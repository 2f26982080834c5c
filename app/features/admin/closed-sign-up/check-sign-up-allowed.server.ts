import { returnPathOf } from '~/features/accounts/return-path';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { findInvitingPractice, joinPractice } from '~/features/practices/staff/join-practice.server';
import { becomeCoOwner, findInvitation } from '~/features/sharing/invitations/accept-invitation.server';
import { becomeOperator, isValidOperatorLink } from '../operators/operator-links.server';

export interface SignUpPermission {
  /** Consumes the link's token for the new account, so that one link allows only one sign-up. */
  consumeToken?: (accountId: string) => Promise<unknown>;
}

/** Allows a sign-up if the URL that the person will return to afterwards contains a valid token. */
type SignUpRule = (ctx: RequestContext, destination: URL) => Promise<SignUpPermission | null>;

/** One rule for each kind of link that lets its holder sign up while sign-up is closed. */
const signUpRules: SignUpRule[] = [coOwnerInvitation, staffLink, operatorLink];

/**
 * Returns null when this person may not create an account. A guest is always allowed, since they already use
 * the site and may still secure their memorials.
 */
export async function checkSignUpAllowed(
  ctx: RequestContext,
  signUpUrl: URL,
): Promise<SignUpPermission | null> {
  if (ctx.config.SIGN_UP === 'open' || ctx.account) return {};
  const destination = new URL(returnPathOf(signUpUrl.searchParams) ?? '/', signUpUrl);
  for (const rule of signUpRules) {
    const permission = await rule(ctx, destination);
    if (permission) return permission;
  }
  return null;
}

async function coOwnerInvitation(ctx: RequestContext, { pathname }: URL): Promise<SignUpPermission | null> {
  const token = /^\/invite\/([^/]+)\/?$/.exec(pathname)?.[1];
  const found = token ? await findInvitation(ctx, token) : null;
  if (!found || found.dead || found.invitation.kind !== 'co-owner') return null;
  return { consumeToken: (accountId) => becomeCoOwner(ctx, accountId, found.invitation) };
}

async function staffLink({ db }: RequestContext, { pathname }: URL): Promise<SignUpPermission | null> {
  const token = /^\/practice\/join\/([^/]+)\/?$/.exec(pathname)?.[1];
  if (!token || !(await findInvitingPractice(db, token))) return null;
  return { consumeToken: (accountId) => joinPractice(db, accountId, token) };
}

async function operatorLink(ctx: RequestContext, { pathname }: URL): Promise<SignUpPermission | null> {
  const token = /^\/operator-link\/([^/]+)\/?$/.exec(pathname)?.[1];
  if (!token || !(await isValidOperatorLink(ctx, token))) return null;
  return { consumeToken: (accountId) => becomeOperator(ctx, accountId, token) };
}
