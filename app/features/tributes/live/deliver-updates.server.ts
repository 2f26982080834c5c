import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { authorize } from '~/features/memorials/access/authorize.server';
import { encodeEvent } from '~/platform/live/event-stream.server';
import { readOfferingCounts } from '../candles-and-flowers/read-offering-counts.server';
import type { MemoryAnnouncement } from './announcements.server';
import type { ViewerGroup } from './viewer-group.server';
import { wallChangesReader } from './wall-changes.server';

/** Everything that has happened since the last delivery. */
export interface PendingUpdates {
  counts?: true;
  access?: true;
  heartbeat?: true;
  memories?: MemoryAnnouncement[];
}

const heartbeat = encodeEvent('heartbeat', {});

export async function deliverUpdates(
  anonymous: RequestContext,
  memorialId: string,
  groups: ViewerGroup[],
  pending: PendingUpdates,
): Promise<void> {
  const readers = Object.entries({
    changes: wallChangesReader(anonymous.db, 'wall', pending.memories ?? []),
    dedications: wallChangesReader(anonymous.db, 'dedications', pending.memories ?? []),
  });
  // If an anonymous viewer may see the page then anyone may, so one access check covers everyone's counts.
  const anonymousGrant = pending.counts && (await authorize(anonymous, memorialId, 'view')).grant;
  let counts = anonymousGrant && encodeEvent('counts', await readOfferingCounts(anonymous, anonymousGrant));
  const checkEach = Boolean(
    pending.access ?? pending.heartbeat ?? pending.memories ?? (pending.counts && !anonymousGrant),
  );

  for (const group of groups) {
    if (!checkEach && !group.hasNewStreams) {
      if (counts) group.send(counts);
      continue;
    }
    const grant = await group.recheckAccess();
    if (!grant) continue;
    if (pending.counts)
      group.send((counts ??= encodeEvent('counts', await readOfferingCounts(anonymous, grant))));
    for (const [event, changesFor] of readers) {
      const changes = await changesFor(group.ctx, grant);
      if (changes.length > 0) group.send(encodeEvent(event, changes));
    }
    if (pending.heartbeat) group.send(heartbeat);
    await group.sendSnapshotToNewStreams(grant);
  }
}
