import { sql, type Expression, type SelectQueryBuilder, type Selectable, type SqlBool } from 'kysely';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';
import type { ReadGrant, Grant } from '../access/authorize.server';
import { isInGranted } from './is-in-granted.server';
import { managedMemorials } from './list-memorials.server';

// The tributes feature writes memories. Who may read one is decided here, because media and notifications,
// which come before tributes, need the same answer.

type Memories = SelectQueryBuilder<Tables, 'memories', object>;

/**
 * The table holds two lists under the same rules: the wall, and the names and lines on offerings. Replies are
 * in neither, and are read with their memory.
 */
export type MemoryList = 'wall' | 'dedications';

export function isInList(list: MemoryList): Expression<SqlBool> {
  return list === 'wall'
    ? sql`memories.offering is null and memories.reply_to is null`
    : sql`memories.offering is not null`;
}

/** Names on candles and flowers from before a goodbye was undone are kept, and shown to no one. */
const suitsLivingPet = sql<SqlBool>`(memories.offering is null or memories.offering = 'love')`;
const suitsItsPage = sql<SqlBool>`(memorials.phase = 'memorial' or ${suitsLivingPet})`;

function memoriesOf(db: Database, { memorial }: ReadGrant): Memories {
  const memories = db.selectFrom('memories').where('memories.memorial_id', '=', memorial.id);
  return memorial.phase === 'living' ? memories.where(suitsLivingPet) : memories;
}

/**
 * The memories that this viewer may read: never one that is taken down, and a waiting or hidden one only if
 * they wrote it or look after the wall. One written while the page was private is for the owners alone, and a
 * reply is never seen by more people than its memory. `writers` are the values of `memories.writer` that identify the viewer.
 */
export function visibleMemories(db: Database, grant: ReadGrant, writers: string[] = []): Memories {
  const memories = memoriesOf(db, grant).where('memories.taken_down', '=', 0);
  if (grant.can('moderate')) return memories;
  if (!grant.can('seeWall')) return memories.where(sql.lit(false));
  return memories
    .where('memories.owners_only', '=', 0)
    .where(isUnderShownMemory)
    .where((eb) => {
      const byStatus = eb(
        'memories.status',
        'in',
        grant.can('screen') ? ['approved', 'waiting'] : ['approved'],
      );
      return writers.length > 0 ? byStatus.or('memories.writer', 'in', writers) : byStatus;
    });
}

/** True of anything but a reply to a memory that visitors cannot read. */
export const isUnderShownMemory = sql<SqlBool>`(memories.reply_to is null or memories.reply_to = memories.memorial_id
  or exists (select 1 from memories as answered
    where answered.id = memories.reply_to and answered.status = 'approved' and answered.owners_only = 0))`;

/** What someone who screens may decide on. It includes hidden memories, whose words a helper must not be sent. */
export function screenableMemories(db: Database, grant: Grant<'screen'>): Memories {
  return memoriesOf(db, grant)
    .where('taken_down', '=', 0)
    .$if(!grant.can('moderate'), (query) => query.where('owners_only', '=', 0).where(isUnderShownMemory));
}

/**
 * The memories that every viewer sees in one list. A takedown also hides a memory, so the status is enough, and
 * they can be counted from that list's index alone.
 */
export function approvedMemories(db: Database, grant: ReadGrant, list: MemoryList): Memories {
  if (!grant.can('seeWall')) return db.selectFrom('memories').where(sql.lit(false));
  return memoriesOf(db, grant)
    .where(isInList(list))
    .where('memories.status', '=', 'approved')
    .$if(grant.memorial.privacy !== 'private', (query) => query.where('memories.owners_only', '=', 0));
}

/** A memory that is kept for the owners is, to everyone else, a hidden one. */
export function statusForVisitors({
  status,
  owners_only,
}: Pick<Selectable<Tables['memories']>, 'status' | 'owners_only'>): Tables['memories']['status'] {
  return owners_only ? 'hidden' : status;
}

/** The memories on every memorial that an account manages, except those taken down, joined to their memorials. */
export function managedMemories(
  db: Database,
  accountId: string,
): SelectQueryBuilder<Tables, 'memorials' | 'memories', object> {
  return managedMemorials(db, accountId)
    .innerJoin('memories', 'memories.memorial_id', 'memorials.id')
    .where('memories.taken_down', '=', 0)
    .where(suitsItsPage);
}

/** For each memorial that an account manages, how many memories are on its wall, and how many of either list are waiting. */
export function countManagedMemories(
  db: Database,
  accountId: string,
): Promise<{ id: string; approved: number | null; waiting: number | null }[]> {
  const count = (status: 'approved' | 'waiting'): SelectQueryBuilder<Tables, 'memories', { count: number }> =>
    db
      .selectFrom('memories')
      .select((eb) => eb.fn.countAll<number>().as('count'))
      .where('status', '=', status)
      .where('memorial_id', '=', sql.ref<string>('memorials.id'));
  return managedMemorials(db, accountId)
    .select([
      'id',
      count('approved').where(isInList('wall')).as('approved'),
      count('waiting').where(suitsItsPage).as('waiting'),
    ])
    .execute();
}

/** For each private memorial that an account manages, the approved memories on its wall that are kept for its owners. */
export function countOwnersOnlyMemories(
  db: Database,
  accountId: string,
): Promise<{ id: string; count: number; newest: string }[]> {
  return managedMemories(db, accountId)
    .select((eb) => [
      'memorials.id',
      eb.fn.countAll<number>().as('count'),
      eb.fn.max('memories.created_at').as('newest'),
    ])
    .where('memorials.privacy', '=', 'private')
    .where('memories.status', '=', 'approved')
    .where('memories.owners_only', '=', 1)
    .where(isInList('wall'))
    .groupBy('memorials.id')
    .execute();
}

/** Everything that one writer wrote, on any memorial and whatever became of it. */
export function memoriesWrittenBy(db: Database, writer: string | Expression<string>): Memories {
  return db.selectFrom('memories').where('memories.writer', '=', writer);
}

/**
 * Memories of any status that are not taken down, read once for all live viewers. The caller decides for each
 * viewer which of them to send.
 */
export function unfilteredLiveMemories(db: Database, grant: ReadGrant, ids: string[]): Memories {
  return unfilteredMemories(db)
    .where('id', 'in', ids)
    .where(isInGranted('memories', [grant]))
    .where('taken_down', '=', 0)
    .$if(grant.memorial.phase === 'living', (query) => query.where(suitsLivingPet));
}

/** For the tributes feature's own bookkeeping, never for showing. */
export function unfilteredMemories(db: Database): Memories {
  return db.selectFrom('memories');
}
