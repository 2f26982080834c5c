import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import type { Grant } from './access/authorize.server';
import type { MemorialValues } from './fields/check-fields';
import {
  rowMatchesValues,
  columnsFromValues,
  lockMemorial,
  memorialFromRow,
  type MemorialRow,
} from './fields/memorial-row.server';
import type { Life } from './life/life';
import { storedLifeEquals, readLife, writeLife } from './life/life-row.server';
import type { Memorial } from './memorial';
import { assignUrl } from './urls/assign-url.server';
import { urlsOf } from './urls/claim-url.server';

interface Edit {
  values: MemorialValues;
  /** The memorial's revision when the form was loaded. */
  revision: number;
  retireOldLinks: boolean;
}

export type UpdateResult =
  { outcome: 'saved' | 'stale'; memorial: Memorial; life: Life } | { outcome: 'url-taken' };

export function updateMemorial({ db }: Platform, grant: Grant<'edit'>, edit: Edit): Promise<UpdateResult> {
  return db.transaction().execute(async (transaction) => {
    const row = await lockMemorial(transaction, grant.memorial.id);
    if (row.revision !== edit.revision) {
      return {
        outcome: (await isRepeat(transaction, row, edit)) ? 'saved' : 'stale',
        memorial: memorialFromRow(row),
        life: await readLife(transaction, row.id),
      };
    }

    const settled = await assignUrl(
      transaction,
      { ...edit.values, id: row.id },
      { knownUrl: row.custom_url, retireOldLinks: edit.retireOldLinks },
    );
    if (!settled) return { outcome: 'url-taken' };
    const values = { ...edit.values, customUrl: settled.url };

    const saved = await transaction
      .updateTable('memorials')
      .set({ ...columnsFromValues(values), revision: row.revision + 1 })
      .where('id', '=', row.id)
      .returningAll()
      .executeTakeFirstOrThrow();
    await writeLife(transaction, row.id, values.life);
    return { outcome: 'saved', memorial: memorialFromRow(saved), life: values.life };
  });
}

/** The same form sent twice is not a conflict. */
async function isRepeat(transaction: Database, row: MemorialRow, edit: Edit): Promise<boolean> {
  if (!(await storedLifeEquals(transaction, row.id, edit.values.life))) return false;
  if (!edit.retireOldLinks) return rowMatchesValues(row, edit.values);
  // The first submission retired every other URL, and may have replaced the one in the form.
  const { live, retired } = await urlsOf(transaction, row.id);
  const { customUrl } = edit.values;
  const replaced = customUrl === null || retired.includes(customUrl);
  return (
    live.length <= 1 &&
    (replaced || retired.length > 0) &&
    rowMatchesValues(row, { ...edit.values, customUrl: replaced ? row.custom_url : customUrl })
  );
}
