import { href, redirect } from 'react-router';
import { loginPath } from '~/features/accounts/require-account.server';
import { withReturnPath } from '~/features/accounts/return-path';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Notice } from '~/lib/notice';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import { authorize, type Action, type Grant, type AccessDenial } from './authorize.server';

export const denialNotices = {
  'not-found': {
    title: 'Memorial Not Found',
    description: "The memorial you're looking for does not exist or has been removed",
  },
  private: {
    title: 'Private Memorial',
    description: 'This memorial is set to private and can only be viewed by its creator',
  },
  locked: {
    title: 'Password Needed',
    description: 'This memorial now has a different password. Please reload the page to enter it',
  },
  'not-allowed': { title: 'Unauthorized', description: "You don't have permission to edit this memorial" },
  deleted: {
    title: 'You deleted this memorial',
    description: 'You can still restore it, under Recently deleted on your dashboard',
  },
  'taken-down': {
    title: 'Memorial Taken Down',
    description: 'This memorial was taken down. Your dashboard says why, and has your complete copy',
  },
} satisfies Record<AccessDenial, Notice>;

/** For a page: anyone who is denied access is redirected, and told why. The page password leads to `afterUnlock`. */
export async function requirePageGrant<Allowed extends Action>(
  ctx: RequestContext,
  idOrSlug: string,
  action: Allowed,
  afterUnlock: string | null = null,
): Promise<Grant<Allowed>> {
  const { grant, denial } = await authorize(ctx, idOrSlug, action);
  if (grant) return grant;
  if (denial === 'locked')
    throw redirect(
      withReturnPath(href('/memorial/:id/unlock', { id: encodeURIComponent(idOrSlug) }), afterUnlock),
    );
  setFlashNotice(ctx.cookies, { ...denialNotices[denial], tone: 'error' });
  if (denial === 'taken-down' || denial === 'deleted') throw redirect('/dashboard');
  throw redirect(
    denial === 'not-allowed' ? href('/memorial/:id', { id: encodeURIComponent(idOrSlug) }) : '/',
  );
}

/** For a page that needs a sign-in first. Signing in leads back to `returnPath`. */
export function requireSignedInPageGrant<Allowed extends Action>(
  ctx: RequestContext,
  idOrSlug: string,
  action: Allowed,
  returnPath: string,
): Promise<Grant<Allowed>> {
  if (ctx.account) return requirePageGrant(ctx, idOrSlug, action);
  setFlashNotice(ctx.cookies, {
    title: 'Authentication Required',
    description: 'You must be logged in to edit memorials',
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
    { message: 'This is not available. If it is yours, please sign in again.' },
    { status: 404 },
  );
}
