import type { Visit } from '~/features/accounts/visit.server';
import { authorize } from '~/features/memorials/access.server';
import { encodeEvent } from '~/platform/live/event-stream.server';
import { readCounts } from '../read-counts.server';
import type { Audience } from './audience.server';
import type { MemoryNews } from './news.server';
import { readWallChanges } from './wall-changes.server';

/** Everything that has happened since the last delivery. */
export interface Due {
  counts?: true;
  access?: true;
  heartbeat?: true;
  memories?: MemoryNews[];
}

const heartbeat = encodeEvent('heartbeat', {});

export async function deliver(
  stranger: Visit,
  memorialId: string,
  audiences: Audience[],
  due: Due,
): Promise<void> {
  const changesFor = await readWallChanges(stranger.db, memorialId, due.memories ?? []);
  // If an anonymous viewer may see the page then anyone may, so one access check covers everyone's counts.
  const open = due.counts && (await authorize(stranger, memorialId, 'view')).grant;
  let counts = open && encodeEvent('counts', await readCounts(stranger, open));
  const checkEach = Boolean(due.access ?? due.heartbeat ?? due.memories ?? (due.counts && !open));

  for (const audience of audiences) {
    if (!checkEach && !audience.hasNewcomers) {
      if (counts) audience.send(counts);
      continue;
    }
    const grant = await audience.check();
    if (!grant) continue;
    if (due.counts) audience.send((counts ??= encodeEvent('counts', await readCounts(stranger, grant))));
    const changes = changesFor(audience.visit, grant);
    if (changes.length > 0) audience.send(encodeEvent('changes', changes));
    if (due.heartbeat) audience.send(heartbeat);
    await audience.welcome(grant);
  }
}
