import { forgetAllKeptInput } from '~/lib/browser/forget-kept-input';
import { refreshParts, shownPartKey } from '~/lib/browser/refresh-parts';
import { storedValue } from '~/lib/browser/stored-value';
import { accountChannel, type ShownAccount } from './account-channel';

/** Does for a page to read what `useCurrentAccount` and the sign-out route do for a page to work in. */
export function followAccount(): void {
  const shown = (): ShownAccount => JSON.parse(shownPartKey('navigation') ?? 'null') as ShownAccount;

  const signingOut = storedValue<true>('sessionStorage', 'signing-out');
  if (signingOut.read() && !shown()) forgetAllKeptInput();
  signingOut.clear();
  document.addEventListener('submit', ({ target }) => {
    if ((target as Element).getAttribute('action') === '/logout') signingOut.write(true);
  });

  const tabs = accountChannel();
  if (!tabs) return;
  tabs.onmessage = ({ data }: MessageEvent<ShownAccount>): void => {
    if (data?.id !== shown()?.id) refreshParts().catch(() => undefined);
  };
  tabs.postMessage(shown());
}
