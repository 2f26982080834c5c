import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { writerIdsOf } from '~/features/accounts/session/writer.server';
import { authorize, type Grant } from '~/features/memorials/access/authorize.server';
import { encodeEvent } from '~/platform/live/event-stream.server';
import { readThanks } from '../answers/read-answers.server';
import { readOfferingCounts } from '../candles-and-flowers/read-offering-counts.server';
import { readMemory } from '../memories/read-wall.server';
import type { MemoryAnnouncement } from './announcements.server';
import type { ViewerGroup } from './viewer-group.server';
import { wallChangesReader } from './wall-changes.server';

/** Everything that has happened since the last delivery. */
export interface PendingUpdates {
  counts?: true;
  access?: true;
  heartbeat?: true;
  memories?: MemoryAnnouncement[];
  /** The ids from each `AnswerAnnouncement`. */
  answered?: string[];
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
    pending.access ??
    pending.heartbeat ??
    pending.memories ??
    pending.answered ??
    (pending.counts && !anonymousGrant),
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
    for (const id of new Set(pending.answered)) await sendAnswers(group, grant, id);
    if (pending.heartbeat) group.send(heartbeat);
    await group.sendSnapshotToNewStreams(grant);
  }
}

/** Each viewer may see other replies, and answers are few, so these are read for each group. */
async function sendAnswers(group: ViewerGroup, grant: Grant<'view'>, id: string): Promise<void> {
  const { ctx } = group;
  if (!grant.can('seeWall')) return;
  if (id === grant.memorial.id) {
    group.send(encodeEvent('thanks', (await readThanks(ctx.db, grant)) ?? null));
    return;
  }
  const memory = await readMemory(ctx.db, grant, writerIdsOf(ctx), id);
  if (memory) group.send(encodeEvent('answers', memory));
}
