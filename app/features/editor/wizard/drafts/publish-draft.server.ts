import type { Grant } from '~/features/memorials/access/authorize.server';
import { changeMemorial } from '~/features/memorials/change-memorial.server';
import type { MemorialValues } from '~/features/memorials/fields/check-fields';
import { columnsFromValues, rowMatchesValues } from '~/features/memorials/fields/memorial-row.server';
import { storedLifeEquals, writeLife } from '~/features/memorials/life/life-row.server';
import { claimUrl, suggestUrl } from '~/features/memorials/urls/claim-url.server';
import { setMemorialColumns } from '~/features/memorials/write-memorial-row.server';
import { timestamp } from '~/lib/dates/time';
import type { Platform } from '~/platform/platform.server';

/**
 * Idempotent: the draft's own row becomes the memorial, so a repeated request cannot create a second one. A
 * suggested URL can differ on each repeat, so it is not compared.
 */
export function publishDraft(
  { db }: Platform,
  grant: Grant<'own'>,
  values: MemorialValues,
  urlIsSuggested: boolean,
): Promise<'published' | 'url-taken' | 'published-differently'> {
  return changeMemorial(db, grant, async (transaction, row) => {
    if (row.published_at) {
      const customUrl = urlIsSuggested ? row.custom_url : values.customUrl;
      const same =
        rowMatchesValues(row, { ...values, customUrl }) &&
        (await storedLifeEquals(transaction, grant, values.life));
      return same ? 'published' : 'published-differently';
    }
    let { customUrl } = values;
    while (customUrl && !(await claimUrl(transaction, customUrl, row.id))) {
      if (!urlIsSuggested) return 'url-taken';
      customUrl = await suggestUrl(transaction, values);
    }

    await setMemorialColumns(transaction, row, {
      ...columnsFromValues({ ...values, customUrl }),
      published_at: timestamp(),
    });
    await writeLife(transaction, row, values.life);
    await transaction.deleteFrom('drafts').where('memorial_id', '=', row.id).execute();
    return 'published';
  });
}
