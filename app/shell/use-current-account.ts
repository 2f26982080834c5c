import { useEffect, useState } from 'react';
import type { Account } from '~/features/accounts/account';

/**
 * Follows a sign-in or sign-out in another tab. Only the navigation bar changes: reloading the page's own
 * data could redirect away from something half written.
 */
export function useCurrentAccount(loaded: Account | null): Account | null {
  const [heard, setHeard] = useState<{ since: Account | null; account: Account | null }>();

  useEffect(() => {
    const tabs = new BroadcastChannel('pawlight-account');
    tabs.onmessage = ({ data }: MessageEvent<Account | null>): void => {
      setHeard({ since: loaded, account: data });
    };
    tabs.postMessage(loaded);
    return () => {
      tabs.close();
      setHeard(undefined);
    };
  }, [loaded]);

  return heard?.since === loaded ? heard.account : loaded;
}
