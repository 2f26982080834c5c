import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import type { Grant } from './access/authorize.server';
import { changeMemorial } from './change-memorial.server';
import type { MemorialValues } from './fields/check-fields';
import {
  columnsFromValues,
  memorialFromRow,
  rowMatchesValues,
  type MemorialRow,
} from './fields/memorial-row.server';
import type { Life } from './life/life';
import { readLife, storedLifeEquals, writeLife } from './life/life-row.server';
import type { Memorial } from './memorial';
import { assignUrl } from './urls/assign-url.server';
import { urlsOf } from './urls/claim-url.server';
import { setMemorialColumns } from './write-memorial-row.server';

interface Edit {
  values: MemorialValues;
  /** The memorial's revision when the form was loaded. */
  revision: number;
  retireOldLinks: boolean;
}

export type UpdateResult =
  { outcome: 'saved' | 'stale'; memorial: Memorial; life: Life } | { outcome: 'url-taken' };

export function updateMemorial({ db }: Platform, grant: Grant<'edit'>, edit: Edit): Promise<UpdateResult> {
  return changeMemorial(db, grant, async (transaction, row) => {
    if (row.revision !== edit.revision) {
      return {
        outcome: (await isRepeat(transaction, grant, row, edit)) ? 'saved' : 'stale',
        memorial: memorialFromRow(row),
        life: await readLife(transaction, grant),
      };
    }

    const settled = await assignUrl(
      transaction,
      { ...edit.values, id: row.id },
      { knownUrl: row.custom_url, retireOldLinks: edit.retireOldLinks },
    );
    if (!settled) return { outcome: 'url-taken' };
    const values = { ...edit.values, customUrl: settled.url };

    const saved = await setMemorialColumns(transaction, row, {
      ...columnsFromValues(values),
      revision: row.revision + 1,
    });
    await writeLife(transaction, row, values.life);
    return { outcome: 'saved', memorial: memorialFromRow(saved), life: values.life };
  });
}

/** The same form sent twice is not a conflict. */
async function isRepeat(
  transaction: Database,
  grant: Grant<'edit'>,
  row: MemorialRow,
  edit: Edit,
): Promise<boolean> {
  if (!(await storedLifeEquals(transaction, grant, edit.values.life))) return false;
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
