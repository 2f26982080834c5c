import {
  memorialMark,
  memoryMark,
  takedownReasonFor,
} from '~/features/memorials/access/takedown-marks.server';
import type { LockedMemorial } from '~/features/memorials/fields/memorial-row.server';
import type { Database } from '~/platform/database/database.server';
import { applyTakedown } from './apply-takedown.server';
import type { TargetKind } from './moderation-target';

/** For an imported memorial: takes it or its media down again, if they are taken down on this site. */
export async function reapplyTakedowns(transaction: Database, locked: LockedMemorial): Promise<void> {
  const { id: memorialId, published_at, name } = locked;
  const carry = async (kind: TargetKind, id: string, mark: string): Promise<void> => {
    const reason = await takedownReasonFor(transaction, mark);
    if (reason !== undefined) await applyTakedown(transaction, { kind, id, memorialId }, reason);
  };

  await carry('memorial', memorialId, memorialMark(published_at, name));

  const media = await transaction
    .selectFrom('media')
    .select(['id', 'sha256'])
    .where('memorial_id', '=', memorialId)
    .where('sha256', 'in', transaction.selectFrom('takedown_marks').select('mark'))
    .execute();
  for (const { id, sha256 } of media) await carry('media', id, sha256);
}

const pageSize = 500;

/**
 * The same for one page of its memories, after its media. Start with `after` empty, and pass each result back until it
 * is null.
 */
export async function reapplyMemoryTakedowns(
  transaction: Database,
  { id: memorialId, published_at }: LockedMemorial,
  after: string,
): Promise<string | null> {
  const memories = await transaction
    .selectFrom('memories')
    .select(['id', 'fingerprint', 'name', 'text'])
    .where('memorial_id', '=', memorialId)
    .where('fingerprint', '>', after)
    .orderBy('fingerprint')
    .limit(pageSize)
    .execute();
  if (memories.length === 0) return null;
  const marked = memories.map((memory) => ({ id: memory.id, mark: memoryMark(published_at, memory) }));
  const known = await transaction
    .selectFrom('takedown_marks')
    .innerJoin('takedowns', 'takedowns.id', 'takedown_marks.takedown_id')
    .select(['mark', 'reason'])
    .where(
      'mark',
      'in',
      marked.map(({ mark }) => mark),
    )
    .execute();
  const reasons = new Map(known.map(({ mark, reason }) => [mark, reason]));
  for (const { id, mark } of marked) {
    const reason = reasons.get(mark);
    if (reason !== undefined) await applyTakedown(transaction, { kind: 'memory', id, memorialId }, reason);
  }
  return memories[pageSize - 1]?.fingerprint ?? null;
}
