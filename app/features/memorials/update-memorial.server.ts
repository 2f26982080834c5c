import type { Platform } from '~/platform/platform.server';
import type { Grant } from './access.server';
import type { MemorialValues } from './check-fields';
import type { Memorial } from './memorial';
import { alreadyHolds, columnsFor, lockMemorial, memorialFrom } from './memorial-row.server';
import { claimUrl, retireUrls, suggestUrl } from './urls.server';

interface Edit {
  values: MemorialValues;
  /** The revision that the form was opened on. */
  revision: number;
  retireOldLinks: boolean;
}

export type UpdateResult = { outcome: 'saved' | 'stale'; memorial: Memorial } | { outcome: 'url-taken' };

export function updateMemorial({ db }: Platform, grant: Grant<'edit'>, edit: Edit): Promise<UpdateResult> {
  return db.transaction().execute(async (transaction) => {
    const row = await lockMemorial(transaction, grant.memorial.id);
    if (row.revision !== edit.revision) {
      // The same form sent twice is not a conflict.
      return { outcome: alreadyHolds(row, edit.values) ? 'saved' : 'stale', memorial: memorialFrom(row) };
    }

    const values = { ...edit.values };
    if (edit.retireOldLinks && values.customUrl === row.custom_url) {
      values.customUrl = await suggestUrl(transaction, { ...values, privacy: 'unlisted' });
    }
    if (values.customUrl && !(await claimUrl(transaction, values.customUrl, row.id)))
      return { outcome: 'url-taken' };
    if (edit.retireOldLinks) await retireUrls(transaction, row.id, values.customUrl);

    const saved = await transaction
      .updateTable('memorials')
      .set({ ...columnsFor(values), revision: row.revision + 1 })
      .where('id', '=', row.id)
      .returningAll()
      .executeTakeFirstOrThrow();
    return { outcome: 'saved', memorial: memorialFrom(saved) };
  });
}
