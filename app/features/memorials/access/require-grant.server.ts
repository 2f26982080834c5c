import { t } from '@lingui/core/macro';
import { href, redirect } from 'react-router';
import { loginPath } from '~/features/accounts/require-account.server';
import { withReturnPath } from '~/features/accounts/return-path';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import type { Phase } from '../memorial';
import { authorize, phaseForViewer, type Action, type Grant } from './authorize.server';
import { denialNotice } from './denial-notice';
import { redirectIfHandedOver } from './redirect-if-handed-over.server';

/** For a page: anyone who is denied access is redirected, and told why. The page password leads to `afterUnlock`. */
export async function requirePageGrant<Allowed extends Action>(
  ctx: RequestContext,
  idOrSlug: string,
  action: Allowed,
  afterUnlock: string | null = null,
): Promise<Grant<Allowed>> {
  const decision = await authorize(ctx, idOrSlug, action);
  if (decision.grant) return decision.grant;
  const { denial, phase } = decision;
  if (denial === 'private' || denial === 'not-allowed') await redirectIfHandedOver(ctx, idOrSlug);
  // The home page, and its preview in a message, are all about memorials.
  if (denial === 'private' && phase === 'living') throw redirect(href('/private-page'));
  if (denial === 'locked')
    throw redirect(
      withReturnPath(href('/memorial/:id/unlock', { id: encodeURIComponent(idOrSlug) }), afterUnlock),
    );
  setFlashNotice(ctx.cookies, { ...denialNotice(decision), tone: 'error' });
  if (denial === 'taken-down' || denial === 'deleted') throw redirect('/dashboard');
  throw redirect(
    denial === 'not-allowed' ? href('/memorial/:id', { id: encodeURIComponent(idOrSlug) }) : '/',
  );
}

function signInReason(phase: Phase): string {
  return {
    living: t`You must be logged in to look after this page`,
    memorial: t`You must be logged in to edit memorials`,
  }[phase];
}

/** For a page that needs a sign-in first. Signing in leads back to `returnPath`. */
export async function requireSignedInPageGrant<Allowed extends Action>(
  ctx: RequestContext,
  idOrSlug: string,
  action: Allowed,
  returnPath: string,
): Promise<Grant<Allowed>> {
  if (ctx.account) return requirePageGrant(ctx, idOrSlug, action);
  setFlashNotice(ctx.cookies, {
    title: t`Authentication Required`,
    description: signInReason(await phaseForViewer(ctx, idOrSlug)),
    tone: 'error',
  });
  throw redirect(loginPath(returnPath));
}

/** For files and data. A denial is the same 404 whether or not the memorial exists. */
export async function requireDataGrant<Allowed extends Action>(
  ctx: RequestContext,
  idOrSlug: string,
  action: Allowed,
): Promise<Grant<Allowed>> {
  const { grant } = await authorize(ctx, idOrSlug, action);
  if (grant) return grant;
  throw Response.json(
    { message: t`This is not available. If it is yours, please sign in again.` },
    { status: 404 },
  );
}
