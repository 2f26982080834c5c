import { startTransition, StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { HydratedRouter } from 'react-router/dom';
import { siteOfPage } from '~/lib/site';
import { ignoreEnterWhileComposing } from '~/shell/ignore-enter-while-composing';
import { tolerateTranslation } from '~/shell/tolerate-translation';
import { SiteContext } from '~/ui/use-site';

tolerateTranslation();
ignoreEnterWhileComposing();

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
