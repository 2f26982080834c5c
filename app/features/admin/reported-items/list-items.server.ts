import type { OperatorGrant } from '~/features/accounts/require-operator.server';
import type { Platform } from '~/platform/platform.server';
import { readPage, type Paged } from '../console/paging';
import type { ItemView } from './item-view';
import { readItemView } from './read-item-view.server';

/** Lists each item once, however many reports it has. The one that has waited longest comes first. */
export function listReported(
  { db }: Platform,
  grant: OperatorGrant,
  query: URLSearchParams,
): Promise<Paged<ItemView>> {
  return readPage(query, async (limit, offset) => {
    const rows = await db
      .selectFrom('reports')
      .select(({ fn }) => [fn.min<string>('id').as('handle'), 'kind', 'target_id as targetId'] as const)
      .groupBy(['kind', 'target_id'])
      .orderBy(({ fn }) => fn.min('created_at'))
      .orderBy('target_id')
      .limit(limit)
      .offset(offset)
      .execute();
    return Promise.all(rows.map((row) => readItemView(db, grant, row)));
  });
}

export function listTakenDown(
  { db }: Platform,
  grant: OperatorGrant,
  query: URLSearchParams,
): Promise<Paged<ItemView>> {
  return readPage(query, async (limit, offset) => {
    const rows = await db
      .selectFrom('takedowns')
      .select(['id as handle', 'kind', 'target_id as targetId'])
      .orderBy('created_at', 'desc')
      .orderBy('id')
      .limit(limit)
      .offset(offset)
      .execute();
    return Promise.all(rows.map((row) => readItemView(db, grant, row)));
  });
}
