import { useState } from 'react';
import { useOnMount } from './use-on-mount';

/** Loads a script when its component is first shown. React's `lazy` would replace the page if that failed. */
export function useLazyModule<Module extends object>(
  fetchScript: () => Promise<Module>,
): Module | 'failed' | undefined {
  const [fetched, setFetched] = useState<Module | 'failed'>();
  useOnMount(() => {
    fetchScript().then(setFetched, () => {
      setFetched('failed');
    });
  });
  return fetched;
}
