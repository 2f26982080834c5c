import type { Account } from '~/features/accounts/account';

/** As much of an account as the navigation bar shows. Null is no one. */
export type ShownAccount = Pick<Account, 'id' | 'isGuest'> | null;

/** Tabs tell one another who is signed in. Safari before 15.4 has no such channel. */
export function accountChannel(): BroadcastChannel | undefined {
  return 'BroadcastChannel' in window ? new BroadcastChannel('pawlight-account') : undefined;
}
