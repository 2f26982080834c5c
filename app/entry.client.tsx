import { startTransition, StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { HydratedRouter } from 'react-router/dom';
import { siteOfPage } from '~/lib/site';
import { ignoreEnterWhileComposing } from '~/shell/ignore-enter-while-composing';
import { tolerateTranslation } from '~/shell/tolerate-translation';
import { SiteContext } from '~/ui/use-site';

tolerateTranslation();
ignoreEnterWhileComposing();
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
