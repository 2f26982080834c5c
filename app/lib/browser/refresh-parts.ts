import { timeoutSignal } from './fetch-json';

let refresh = replaceChangedParts;

/** Where the router shows the page, React owns its elements, and the router must refresh them. */
export function refreshPartsWith(revalidate: () => Promise<void>): void {
  refresh = revalidate;
}

/**
 * Brings parts of a page to read up to date without a reload, which would interrupt whoever is writing on it. Each
 * `RefreshablePart` whose key has changed is replaced from a fresh rendering. Rejects if none came.
 */
export function refreshParts(): Promise<void> {
  return refresh();
}

/** The `contentKey` of a part as it is shown now, which an island's props do not follow. */
export function shownPartKey(name: string): string | undefined {
  return document.querySelector<HTMLElement>(`[data-part="${name}"]`)?.dataset.key;
}

async function replaceChangedParts(): Promise<void> {
  // With this, a living pet's page that is open across the goodbye is not given a memorial's parts.
  const url = new URL(location.href);
  if (document.querySelector('[data-living]')) url.searchParams.set('opened', 'living');
  const response = await fetch(url, { signal: timeoutSignal() });
  if (!response.ok && response.status !== 404) throw new Error('The page could not be rendered');
  const fresh = new DOMParser().parseFromString(await response.text(), 'text/html');
  for (const shown of document.querySelectorAll<HTMLElement>('[data-part]')) {
    const next = fresh.querySelector<HTMLElement>(`[data-part="${shown.dataset.part ?? ''}"]`);
    if (next && next.dataset.key !== shown.dataset.key) shown.replaceWith(next);
  }
}
