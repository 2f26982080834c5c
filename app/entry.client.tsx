import { startTransition, StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { HydratedRouter } from 'react-router/dom';
import { loadOwnerTools } from '~/features/memorial-page/load-owner-tools';
import { handleBackButton } from '~/lib/browser/back-button';
import { siteOfPage } from '~/lib/site';
import { ignoreEnterWhileComposing } from '~/shell/ignore-enter-while-composing';
import { shieldSecondTaps } from '~/shell/shield-second-tap';
import { stopLinksWhileOffline } from '~/shell/stay-when-unreachable';
import { tolerateTranslation } from '~/shell/tolerate-translation';
import { SiteContext } from '~/ui/use-site';

tolerateTranslation();
ignoreEnterWhileComposing();
shieldSecondTaps();
handleBackButton();
stopLinksWhileOffline();
// The focus-restoring code is not needed to show a page, so it is loaded on the first focus event.
document.addEventListener(
  'focusin',
  ({ target }) => {
    import('~/shell/keep-focus').then(
      ({ keepFocus }) => {
        keepFocus(target);
      },
      () => undefined,
    );
  },
  { once: true },
);

function hydrate(): void {
  startTransition(() => {
    hydrateRoot(
      document,
      <StrictMode>
        <SiteContext value={siteOfPage()}>
          <HydratedRouter />
        </SiteContext>
      </StrictMode>,
    );
  });
}

// Safari before 15.4 lacks the first, and Firefox before 125 the second.
const isOldBrowser = !('hasOwn' in Object && 'Segmenter' in Intl);

void Promise.all([
  isOldBrowser && import('~/shell/polyfills'),
  document.querySelector('[data-owner-tools]') && loadOwnerTools(),
]).then(hydrate);
