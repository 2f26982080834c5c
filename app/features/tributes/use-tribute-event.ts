import { useEffect, useEffectEvent } from 'react';
import { useSelectedTributes } from './tribute-store';

/** Calls `handle` with what another of the page's forms passes on, such as the name that it was signed with. */
export function useTributeEvent(key: 'writerName' | 'strandedReply', handle: (words: string) => void): void {
  const words = useSelectedTributes((now) => now[key], '');
  const onPassed = useEffectEvent(handle);
  useEffect(() => {
    if (words) onPassed(words);
  }, [words]);
}
