import type { href } from 'react-router';

type Below<Path> = Path extends `/memorial/:id/${infer Rest}` ? Rest : never;

/** React Router's typed `href`, for an island, where importing that would bring 10 KB of the router with it. */
export function memorialPath(memorialId: string, rest: Below<Parameters<typeof href>[0]>): string {
  return `/memorial/${memorialId}/${rest}`;
}
