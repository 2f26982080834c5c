import { useEffect, useEffectEvent } from 'react';
import { useSelectedTributes } from './tribute-store';

/** Calls `fill` when the viewer signs another of the page's forms, so that their name is asked once. */
export function useWriterName(fill: (name: string) => void): void {
  const name = useSelectedTributes(({ writerName }) => writerName, '');
  const onSigned = useEffectEvent(fill);
  useEffect(() => {
    if (name) onSigned(name);
  }, [name]);
}
