import { useRevalidator } from 'react-router';
import type { TributeSnapshot } from '../tribute-reply';

/** Returns a handler for the stream's snapshots. It reloads the page's data if a picture has gone since `loaded`. */
export function useReloadOnMediaRemoval(loaded: number): (snapshot: TributeSnapshot) => void {
  const { revalidate } = useRevalidator();
  return ({ mediaRemovals = 0 }) => {
    if (mediaRemovals > loaded) void revalidate();
  };
}
