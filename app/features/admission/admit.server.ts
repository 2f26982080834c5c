import { returnPathOf } from '~/features/accounts/return-path';
import type { Visit } from '~/features/accounts/visit.server';
import { becomeCoOwner, findInvitation } from '~/features/family/accept-invitation.server';
import { becomeOperator, isLiveOperatorLink } from '~/features/operator/links/operator-links.server';

export interface Admission {
  /** Consumes the link's token for the new account, so that one link allows only one sign-up. */
  spend?: (accountId: string) => Promise<unknown>;
}

/** Allows a sign-up if the URL that the person will return to afterwards contains a valid token. */
type Door = (visit: Visit, destination: URL) => Promise<Admission | null>;

/** One rule for each kind of link that lets its holder sign up while sign-up is closed. */
const doors: Door[] = [coOwnerInvitation, operatorLink];

/**
 * Returns null when this person may not create an account. A guest is always allowed, since they already use
 * the site and may still secure their memorials.
 */
export async function admit(visit: Visit, signUpUrl: URL): Promise<Admission | null> {
  if (visit.config.SIGN_UP === 'open' || visit.account) return {};
  const destination = new URL(returnPathOf(signUpUrl.searchParams) ?? '/', signUpUrl);
  for (const door of doors) {
    const admission = await door(visit, destination);
    if (admission) return admission;
  }
  return null;
}

async function coOwnerInvitation(visit: Visit, { pathname }: URL): Promise<Admission | null> {
  const token = /^\/invite\/([^/]+)\/?$/.exec(pathname)?.[1];
  const found = token ? await findInvitation(visit, token) : null;
  if (!found || found.dead || found.invitation.kind !== 'co-owner') return null;
  return { spend: (accountId) => becomeCoOwner(visit, accountId, found.invitation) };
}

async function operatorLink(visit: Visit, { pathname }: URL): Promise<Admission | null> {
  const token = /^\/operator-link\/([^/]+)\/?$/.exec(pathname)?.[1];
  if (!token || !(await isLiveOperatorLink(visit, token))) return null;
  return { spend: (accountId) => becomeOperator(visit, accountId, token) };
}
