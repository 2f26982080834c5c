import { useLayoutEffect, useSyncExternalStore } from 'react';
import { lowerVeils } from './lifted-veils';

const storageKey = 'pawlight.gentle';
const attribute = 'data-gentle';

/** Runs in the page's head, so that the style sheet hides photos before any is painted. */
export const gentleModeScript = `try{if(localStorage.getItem('${storageKey}'))document.documentElement.setAttribute('${attribute}','')}catch{}`;

export function useGentleMode(): boolean {
  useLayoutEffect(followStorage, []);
  return useSyncExternalStore(watchAttribute, isGentle, () => false);
}

export function setGentleMode(on: boolean): void {
  apply(on);
  try {
    if (on) localStorage.setItem(storageKey, 'on');
    else localStorage.removeItem(storageKey);
  } catch {
    // Where storage is refused, the choice lasts until the page is loaded again.
  }
}

/**
 * Follows the stored choice, which can change in another tab or while this page is in the back/forward cache.
 */
function followStorage(): () => void {
  const follow = (): void => {
    try {
      if (localStorage.getItem(storageKey)) apply(true);
    } catch {
      // Nothing was stored.
    }
  };
  const changed = ({ key, newValue }: StorageEvent): void => {
    if (key === storageKey) apply(newValue !== null);
  };
  follow();
  addEventListener('pageshow', follow);
  addEventListener('storage', changed);
  return () => {
    removeEventListener('pageshow', follow);
    removeEventListener('storage', changed);
  };
}

function apply(on: boolean): void {
  if (on && !isGentle()) lowerVeils();
  document.documentElement.toggleAttribute(attribute, on);
}

function isGentle(): boolean {
  return document.documentElement.hasAttribute(attribute);
}

function watchAttribute(onChange: () => void): () => void {
  const observer = new MutationObserver(onChange);
  observer.observe(document.documentElement, { attributeFilter: [attribute] });
  return () => {
    observer.disconnect();
  };
}
