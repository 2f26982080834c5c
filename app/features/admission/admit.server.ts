import { returnPathOf } from '~/features/accounts/return-path';
import type { Visit } from '~/features/accounts/visit.server';
import { becomeCoOwner, findInvitation } from '~/features/family/accept-invitation.server';
import { becomeOperator, isLiveOperatorLink } from '~/features/operator/links/operator-links.server';

export interface Admission {
  /** Uses the token up on the new account, so that one link does not admit a crowd. */
  spend?: (accountId: string) => Promise<unknown>;
}

/** Looks at the page that someone is signing up for, and admits them if its address holds a live token. */
type Door = (visit: Visit, destination: URL) => Promise<Admission | null>;

/** Every kind of link that lets its holder into a closed site. */
const doors: Door[] = [coOwnerInvitation, operatorLink];

/** Null when this person may not make an account. A guest already belongs, and may still secure their pages. */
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
