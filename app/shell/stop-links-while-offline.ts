import { t } from '@lingui/core/macro';
import { offlineMessage } from '~/lib/browser/fetch-json';
import { showNotice } from '~/ui/toast';

/** With no connection, a link would replace the page, and whatever is half done on it, with an error screen. */
export function stopLinksWhileOffline(): void {
  document.addEventListener(
    'click',
    (event) => {
      const link =
        event.target instanceof Element && event.target.closest('a[href^="/"]:not([aria-haspopup])');
      if (navigator.onLine || !link) return;
      event.preventDefault();
      sayUnreachable(offlineMessage());
    },
    { capture: true },
  );
}

export function sayUnreachable(description: string): void {
  showNotice({ id: 'unreachable', title: t`That did not load`, description, tone: 'error' });
}
