import { sql } from 'kysely';
import { findPractice } from '~/features/accounts/practices/find-practice.server';
import type { Practice } from '~/features/accounts/practices/practice';
import type { OperatorGrant } from '~/features/accounts/require-operator.server';
import { isSuspendedName } from '~/features/practices/setup/follows-suspension.server';
import { listStaff } from '~/features/accounts/practices/list-staff.server';
import { textOf } from '~/lib/form';
import { cleanLine } from '~/lib/text';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import { readPage, type Paged } from '../console/paging';
import { approvalMark } from './approval-mark.server';

/** It has counts, and nothing else of any page. */
export interface PracticeView extends Practice {
  createdAt: string;
  mark: string;
  managers: { id: string; email: string }[];
  counts: { staff: number; waiting: number; accepted: number };
  /** The other suspended practices at which some of its staff worked. */
  earlierPractices: string[];
  hasSuspendedName: boolean;
}

/** Those that cannot work until they are approved come first, then the others that are not approved. */
export function listPractices(
  { db }: Platform,
  _grant: OperatorGrant,
  query: URLSearchParams,
): Promise<Paged<PracticeView>> {
  const find = cleanLine(textOf(query, 'find')).slice(0, 200);
  const pattern = `%${find.replace(/[!%_]/g, '!$&')}%`;
  return readPage(query, async (limit, offset) => {
    const rows = await db
      .selectFrom('practices')
      .select(['id', 'created_at'])
      .where(sql<boolean>`(id = ${find} or lower(name) like lower(${pattern}) escape '!')`)
      .orderBy(
        sql`case when suspended_at is not null then 2 when awaits_approval = 1 then 0
          when verified_at is null then 1 else 3 end`,
      )
      .orderBy('created_at', 'desc')
      .orderBy('id')
      .limit(limit)
      .offset(offset)
      .execute();
    const views = await Promise.all(rows.map((row) => readPracticeView(db, row.id, row.created_at)));
    return views.filter((view) => view !== null);
  });
}

async function readPracticeView(db: Database, id: string, createdAt: string): Promise<PracticeView | null> {
  const practice = await findPractice(db, id);
  if (!practice) return null;
  const staff = await listStaff(db, id);
  const { cards, accepted } = await db
    .selectFrom('handovers')
    .select(({ fn }) => [fn.countAll<number>().as('cards'), fn.count<number>('accepted_at').as('accepted')])
    .where('giver_id', '=', id)
    .executeTakeFirstOrThrow();
  const earlier = await db
    .selectFrom('practice_staff as staff')
    .innerJoin('practice_suspended_staff as earlier', 'earlier.user_id', 'staff.user_id')
    .innerJoin('practices', 'practices.id', 'earlier.practice_id')
    .select('name')
    .distinct()
    .where('staff.practice_id', '=', id)
    .where('earlier.practice_id', '!=', id)
    .execute();
  return {
    ...practice,
    createdAt,
    mark: approvalMark(practice),
    managers: staff.filter(({ isManager }) => isManager).map(({ id, email }) => ({ id, email })),
    counts: { staff: staff.length, waiting: cards - accepted, accepted },
    earlierPractices: earlier.map(({ name }) => name),
    hasSuspendedName: practice.status !== 'suspended' && (await isSuspendedName(db, practice.name)),
  };
}
