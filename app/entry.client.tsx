import { startTransition, StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { HydratedRouter } from 'react-router/dom';
import { siteOfPage } from '~/lib/site';
import { loadCatalog } from '~/shell/load-catalog';
import { loadPolyfills } from '~/shell/load-polyfills';
import { startPageBehavior } from '~/shell/page-behavior';
import { stopLinksWhileOffline } from '~/shell/stop-links-while-offline';
import { tolerateTranslation } from '~/shell/tolerate-translation';
import { SiteContext } from '~/ui/use-site';

// Starts a page to work in. A page to read starts from entry.islands.ts.

tolerateTranslation();
startPageBehavior();
stopLinksWhileOffline();

void Promise.all([loadPolyfills(), loadCatalog()]).then(() => {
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
});
