import { t } from '@lingui/core/macro';
import type { ComponentType, ReactNode } from 'react';
import { Dialog } from './dialog';
import { useCloseOnBack } from './use-close-on-back';
import { useLazyModule } from './use-lazy-module';

/**
 * An overlay whose script is loaded when it is first opened. If loading fails, a dialog opens in its place and
 * says so, whereas React's `lazy` would replace the page with the error page.
 */
export function lazyOverlay<Props extends { onClose: () => void }>(
  fetchScript: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  return function Overlay(props: Props): ReactNode {
    const fetched = useLazyModule(fetchScript);
    useCloseOnBack(props.onClose, fetched !== 'failed');
    if (fetched !== 'failed') return fetched && <fetched.default {...props} />;

    return (
      <Dialog title={t`That could not be opened`} onClose={props.onClose}>
        <p className="text-soft">{t`Please check your connection, then reload this page.`}</p>
        <button type="button" className="button mt-6" onClick={props.onClose}>
          {t`Close`}
        </button>
      </Dialog>
    );
  };
}
