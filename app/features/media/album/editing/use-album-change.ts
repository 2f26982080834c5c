import { useEffect, useEffectEvent } from 'react';
import { useFetcher, useLocation, useNavigate, type FetcherWithComponents } from 'react-router';
import { showNotice } from '~/ui/toast';
import type { AlbumReply } from '../album';

export type AlbumChange = FetcherWithComponents<AlbumReply>;

/**
 * A fetcher for the owner's changes. It shows each success as a toast and navigates to the result's `next`.
 */
export function useAlbumChange(): AlbumChange {
  const fetcher = useFetcher<AlbumReply>();
  const navigate = useNavigate();
  const { search } = useLocation();

  const follow = useEffectEvent(({ done, next, removed }: AlbumReply) => {
    if (done && !removed) showNotice({ id: 'album', title: done });
    if (next && next !== search) void navigate(next);
  });
  useEffect(() => {
    if (fetcher.data) follow(fetcher.data);
  }, [fetcher.data]);

  return fetcher;
}
