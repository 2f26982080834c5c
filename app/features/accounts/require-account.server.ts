import { redirect } from 'react-router';
import type { Account } from './account';
import { withReturnPath } from './return-path';
import type { Visit } from './visit.server';

export function requireAccount(visit: Visit, returnTo: string): Account {
  if (!visit.account) throw redirect(loginPath(returnTo));
  return visit.account;
}

export function loginPath(returnTo: string): string {
  return withReturnPath('/login', returnTo);
}
