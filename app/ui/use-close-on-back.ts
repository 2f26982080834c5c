import { useEffectEvent, useLayoutEffect } from 'react';
import { closeOnBack } from '~/lib/browser/back-button';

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
