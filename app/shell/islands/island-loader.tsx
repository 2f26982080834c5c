import { createContext, use, type ReactNode } from 'react';

/** The URLs of the scripts that start a page to read. Null on a page to work in, and always in the browser. */
export const IslandScripts = createContext<string[] | null>(null);

export function useIslandScripts(): string[] | null {
  return use(IslandScripts);
}

export function IslandLoader({ scripts }: { scripts: string[] }): ReactNode {
  return scripts.map((src) => <script key={src} type="module" src={src} fetchPriority="low" />);
}
