import type { MemorialView } from './memorial-view';
import type * as OwnerTools from './owner-tools';

/**
 * The parts of a page that only its owners see, which a visitor does not download. They are loaded before an
 * owner's page is rendered or hydrated, so that they never appear late and move it.
 */
export let ownerTools: typeof OwnerTools | undefined;

export async function loadOwnerTools(): Promise<void> {
  ownerTools = await import('./owner-tools');
}

/** Client middleware. It is the root's, because a route's own would be a script of its own for every visitor. */
export async function loadOwnerToolsWhenNeeded(
  { request }: { request: Request },
  next: () => Promise<Record<string, { result: unknown }>>,
): Promise<void> {
  const loaded = (await next())['routes/memorial']?.result as { view?: MemorialView } | undefined;
  // A browser does not try a failed script again, so the page is then loaded afresh.
  if (loaded?.view?.owned)
    await loadOwnerTools().catch(() => {
      location.assign(request.url);
    });
}
