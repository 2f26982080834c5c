import { redirect } from 'react-router';
import type { Account } from './account';
import { withReturnPath } from './return-path';
import type { RequestContext } from './session/request-context.server';

export function requireAccount(ctx: RequestContext, returnTo: string): Account {
  if (!ctx.account) throw redirect(loginPath(returnTo));
  return ctx.account;
}

export function loginPath(returnTo: string): string {
  return withReturnPath('/login', returnTo);
}
