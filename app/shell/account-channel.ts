/** Tabs tell one another who is signed in. Safari before 15.4 has no such channel. */
export function accountChannel(): BroadcastChannel | undefined {
  return 'BroadcastChannel' in window ? new BroadcastChannel('pawlight-account') : undefined;
}
