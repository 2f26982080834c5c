import type { Account } from '~/features/accounts/account';
import { forgetAllKeptInput } from '~/lib/browser/forget-kept-input';
import { refreshParts } from '~/lib/browser/refresh-parts';
import { storedValue } from '~/lib/browser/stored-value';
import { accountChannel } from './account-channel';

/** Does for a page to read what `useCurrentAccount` and the sign-out route do for a page to work in. */
export function followAccount(): void {
  const shownId = (): string | undefined =>
    document.querySelector<HTMLElement>('[data-part=navigation]')?.dataset.key;

  const signingOut = storedValue<true>('sessionStorage', 'signing-out');
  if (signingOut.read() && !shownId()) forgetAllKeptInput();
  signingOut.clear();
  document.addEventListener('submit', ({ target }) => {
    if ((target as Element).getAttribute('action') === '/logout') signingOut.write(true);
  });

  const tabs = accountChannel();
  if (!tabs) return;
  tabs.onmessage = ({ data }: MessageEvent<Pick<Account, 'id'> | null>): void => {
    if ((data?.id ?? '') !== shownId()) refreshParts().catch(() => undefined);
  };
  if (!shownId()) tabs.postMessage(null);
}
