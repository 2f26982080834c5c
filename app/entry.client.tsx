import { startTransition, StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { HydratedRouter } from 'react-router/dom';
import { ignoreEnterWhileComposing } from '~/shell/ignore-enter-while-composing';
import { tolerateTranslation } from '~/shell/tolerate-translation';

tolerateTranslation();
ignoreEnterWhileComposing();

startTransition(() => {
  hydrateRoot(
    document,
    <StrictMode>
      <HydratedRouter />
    </StrictMode>,
  );
});
