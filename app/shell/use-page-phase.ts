import { useMatches } from 'react-router';
import type { Phase } from '~/features/memorials/memorial';

/** A route whose loader returns `pagePhase: 'living'` gets a navigation bar and a footer that say nothing of loss. */
export function usePagePhase(): Phase {
  const data = useMatches().at(-1)?.loaderData as { pagePhase?: unknown } | null | undefined;
  return data?.pagePhase === 'living' ? 'living' : 'memorial';
}
