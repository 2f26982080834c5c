import { t } from '@lingui/core/macro';
import { useEffect, useState } from 'react';
import { getJson } from '~/lib/browser/fetch-json';
import { siteOfPage } from '~/lib/site';
import { albumPageSize } from '../limits';
import type { MediaItem } from '../media-item';

/** Consecutive pictures of an album, and where to fetch the rest. */
export interface PagedPictures {
  photos: MediaItem[];
  /** The index in the album of the first of `photos`. */
  start: number;
  total: number;
  /** Left out when `photos` is all of them. */
  source?: { path: string; query?: Record<string, string> } | undefined;
}

const nearby = [0, 1, 2, 3, -1, -2, -3];
const retryPause = 3000;

/** The whole album by index, with `undefined` for pictures not yet loaded. Fetches the pages near `index`. */
export function usePagedPictures(
  { photos, start, total, source }: PagedPictures,
  index: number,
): { all: (MediaItem | undefined)[]; failing: boolean } {
  const [all, setAll] = useState(() => filled([], photos, start, total));
  const [failures, setFailures] = useState(0);
  const gap = nearby.map((step) => index + step).find((at) => at >= 0 && at < all.length && !all[at]);
  const page = gap === undefined ? null : Math.floor(gap / albumPageSize) + 1;
  const [from] = useState(source);

  useEffect(() => {
    if (page === null || !from) return;
    let active = true;
    const fetchPage = async (): Promise<void> => {
      const reply = await getJson<PagedPictures>(from.path, { ...from.query, page: String(page) });
      if (!active) return;
      setFailures((count) => (reply.ok ? 0 : count + 1));
      if (reply.ok) setAll((known) => filled(known, reply.data.photos, reply.data.start, reply.data.total));
    };
    const timer = setTimeout(() => void fetchPage(), failures > 0 ? retryPause : 0);
    return () => {
      active = false;
      clearTimeout(timer);
    };
  }, [page, from, failures]);

  return { all, failing: failures > 0 };
}

function filled(
  known: (MediaItem | undefined)[],
  photos: MediaItem[],
  start: number,
  total: number,
): (MediaItem | undefined)[] {
  return Array.from({ length: total }, (_, at) => photos[at - start] ?? known[at]);
}

export function loadingText(failing: boolean): string {
  return failing
    ? t`We could not reach ${{ siteName: siteOfPage().name }}. We will keep trying.`
    : t`Loading`;
}
