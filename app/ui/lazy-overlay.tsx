import { useEffect, useEffectEvent, useState, type ComponentType, type ReactNode } from 'react';
import { showNotice } from './toast';

/**
 * An overlay whose script is loaded when it is first opened. If loading fails, it shows a notice and closes,
 * whereas React's `lazy` would replace the page with the error page.
 */
export function lazyOverlay<Props extends { onClose: () => void }>(
  fetchScript: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  return function Overlay(props: Props): ReactNode {
    const [fetched, setFetched] = useState<{ default: ComponentType<Props> }>();
    const giveUp = useEffectEvent(() => {
      showNotice({
        title: 'That could not be opened',
        description: 'Please check your connection, then reload this page.',
        tone: 'error',
      });
      props.onClose();
    });
    useEffect(() => {
      fetchScript().then(setFetched, () => {
        giveUp();
      });
    }, []);
    return fetched && <fetched.default {...props} />;
  };
}
