import { createContext, use } from 'react';
import type { Site } from '~/lib/site';

export const SiteContext = createContext<Site | null>(null);

export function useSite(): Site {
  const site = use(SiteContext);
  if (!site) throw new Error('This component needs a SiteContext above it.');
  return site;
}
