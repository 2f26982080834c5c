import {
  memorialMark,
  memoryMark,
  takedownReasonFor,
} from '~/features/memorials/access/takedown-marks.server';
import type { LockedMemorial } from '~/features/memorials/fields/memorial-row.server';
import type { Database } from '~/platform/database/database.server';
import { applyTakedown } from './apply-takedown.server';
import type { TargetKind } from './moderation-target';

/** For an imported memorial: takes down again anything in it that is taken down on this site. */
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

  const memories = await transaction
    .selectFrom('memories')
    .select(['id', 'name', 'text'])
    .where('memorial_id', '=', memorialId)
    .execute();
  for (const memory of memories) await carry('memory', memory.id, memoryMark(published_at, memory));
}
