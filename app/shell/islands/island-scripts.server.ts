import { readFileSync } from 'node:fs';
import type { EntryContext } from 'react-router';

const entry = 'app/entry.islands.ts';

let built: string | undefined;

/** In development, React Router's runtime comes first, because every component is compiled to use it. */
export function islandScripts({ manifest }: EntryContext): string[] {
  if (import.meta.env.DEV) return [manifest.hmr?.runtime ?? '', `/${entry}`];
  return [(built ??= readBuiltEntry())];
}

/** `scripts/build.js` puts the islands' manifest beside the bundle of the routes. */
function readBuiltEntry(): string {
  const path = new URL(/* @vite-ignore */ './islands.json', import.meta.url);
  const files = JSON.parse(readFileSync(path, 'utf8')) as Record<typeof entry, { file: string }>;
  return `/${files[entry].file}`;
}
