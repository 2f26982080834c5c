import { startTransition, StrictMode, useEffect, type ComponentType, type ReactNode } from 'react';
import { createRoot, hydrateRoot, type Root } from 'react-dom/client';
import { siteOfPage } from '~/lib/site';
import { Toasts } from '~/ui/toasts';
import { SiteContext } from '~/ui/use-site';
import { stopLinksWhileOffline } from '../stop-links-while-offline';
import { carryTypedWords } from './carry-typed-words';

// Loaded with a page's first island. A page that has none never loads React.

createRoot(document.body.appendChild(document.createElement('div'))).render(<Toasts />);
stopLinksWhileOffline();

/** Resolves once the island answers events. */
export async function hydrateIsland(element: HTMLElement, Component: ComponentType): Promise<Root> {
  const putBackWords = carryTypedWords(element);
  const root = await hydrate(element, Component);
  putBackWords();
  return root;
}

function hydrate(element: HTMLElement, Component: ComponentType): Promise<Root> {
  const { props = '{}', prefix } = element.dataset;
  return new Promise((resolve) => {
    startTransition(() => {
      const root: Root = hydrateRoot(
        element,
        <StrictMode>
          <SiteContext value={siteOfPage()}>
            <OnMount
              run={() => {
                resolve(root);
              }}
            >
              <Component {...JSON.parse(props)} />
            </OnMount>
          </SiteContext>
        </StrictMode>,
        { identifierPrefix: prefix },
      );
    });
  });
}

function OnMount({ run, children }: { run: () => void; children: ReactNode }): ReactNode {
  useEffect(run, [run]);
  return children;
}
