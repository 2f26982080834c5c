import { createContext, use, type ReactNode } from 'react';

/** The URL of the page's catalog of messages, if it needs one. */
export const CatalogScript = createContext<string | null>(null);

/** Starts the download beside that of the scripts, and tells `loadCatalog` where it is. */
export function CatalogLink(): ReactNode {
  const href = use(CatalogScript);
  return href && <link rel="modulepreload" href={href} data-catalog="" />;
}
