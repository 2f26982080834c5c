import { useEffect, useState } from 'react';
import { useRouteLoaderData } from 'react-router';
import { accountChannel, type ShownAccount } from './account-channel';

interface RootData {
  account: ShownAccount;
}

/**
 * Follows a sign-in or sign-out in another tab. Only the navigation bar changes: reloading the page's own
 * data could redirect away from something half written.
 */
export function useCurrentAccount(loaded: ShownAccount): ShownAccount {
  // Each load of the root data is a new object, so it overrides an earlier message from another tab even when
  // the account is null both times.
  const rootData = useRouteLoaderData<RootData>('root');
  const [fromOtherTab, setFromOtherTab] = useState<RootData & { since: RootData | undefined }>();

  useEffect(() => {
    const tabs = accountChannel();
    if (!tabs) return;
    tabs.onmessage = ({ data }: MessageEvent<ShownAccount>): void => {
      setFromOtherTab({ since: rootData, account: data });
    };
    if (rootData) tabs.postMessage(rootData.account);
    return () => {
      tabs.close();
    };
  }, [rootData]);

  return fromOtherTab && fromOtherTab.since === rootData ? fromOtherTab.account : loaded;
}
