import { useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { closeOnBack, historySettled } from '~/lib/browser/back-button';

/** For an overlay that is open for as long as it is rendered. */
export function useCloseOnBack(onClose: () => void, active = true): void {
  const close = useEffectEvent(onClose);
  useLayoutEffect(
    () =>
      active
        ? closeOnBack(() => {
            close();
          })
        : undefined,
    [active],
  );
}

/** For an overlay that lets the page scroll behind it. Leaving its history entry would otherwise scroll the page back. */
export function useStayOnClose(): void {
  // Under the router it is already manual, and must stay so.
  const before = useRef<ScrollRestoration>('auto');
  useLayoutEffect(() => {
    before.current = history.scrollRestoration;
    history.scrollRestoration = 'manual';
  }, []);
  useEffect(
    () => () =>
      void historySettled().then(() => setTimeout(() => (history.scrollRestoration = before.current))),
    [],
  );
}
