import { storedValue, type StoredValue } from '~/lib/browser/stored-value';
import { useOnMount } from '~/ui/use-on-mount';
import type { TributePage } from '../tribute-sender';
import { setTributeState, tributeState, useSelectedTributes } from '../tribute-store';
import type { OfferingKind } from './offering';

// Kept in the browser and not in a cookie, which would cost each visitor the cached page.

/** The kinds that this browser has left here. `justLeft` is one that was left before scripts arrived. */
export function useOwnOfferings(page: TributePage, justLeft: OfferingKind | undefined): OfferingKind[] {
  const rendered = justLeft ? [justLeft] : [];
  useOnMount(() => {
    addOwnOfferings(page, rendered);
  });
  return useSelectedTributes(({ own }) => own?.[page.memorialId], rendered);
}

export function addOwnOfferings(page: TributePage, kinds: OfferingKind[]): void {
  const all = tributeState().own;
  const own = [...new Set([...(stored(page)?.read() ?? []), ...(all?.[page.memorialId] ?? []), ...kinds])];
  setTributeState({ own: { ...all, [page.memorialId]: own } });
  if (own.length > 0) stored(page)?.write(own);
}

function stored({ memorialId, isSample }: TributePage): StoredValue<OfferingKind[]> | undefined {
  // eslint-disable-next-line lingui/no-unlocalized-strings -- A storage key.
  return isSample ? undefined : storedValue('localStorage', `offerings.${memorialId}`);
}
