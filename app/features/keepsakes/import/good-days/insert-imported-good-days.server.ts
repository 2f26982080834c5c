import { firstNameOf } from '~/features/accounts/account';
import { rowFromDay } from '~/features/journal/good-days/day-rows.server';
import { isBlankEntry } from '~/features/journal/good-days/good-days';
import { deterministicUuid } from '~/lib/deterministic-uuid.server';
import { foldForSearch } from '~/lib/text';
import type { GoodDaysExport } from '../../export/good-days/good-days-format';
import type { Holder } from '../import-holder.server';
import type { ImportTarget } from '../import-target.server';
import type { Zip } from '../open-zip.server';
import { readGoodDays } from './read-good-days.server';

const daysPerTransaction = 200;

/** The importer's own days go to the holder until the handover. Everyone else's belong to no account, under their name. */
export async function insertImportedGoodDays(
  { id: memorial_id, exported, change }: ImportTarget,
  zip: Zip,
  holder: Holder,
  ownerId: string,
): Promise<void> {
  if (!exported.goodDays) return;
  const { things, removedFavorites, people } = await readGoodDays(zip, exported.folder);

  const thingRows = [...new Set([...things, ...removedFavorites])].map((label, position) => ({
    memorial_id,
    label,
    position,
    is_listed: things.includes(label) ? (1 as const) : (0 as const),
  }));
  if (thingRows.length > 0)
    await change((transaction) =>
      transaction
        .insertInto('good_day_things')
        .values(thingRows)
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
    );

  const owner = await change((transaction) =>
    transaction.selectFrom('users').select('name').where('id', '=', ownerId).executeTakeFirst(),
  );
  const importer = people.find((person) => isImporter(person, firstNameOf(owner?.name ?? '')));
  for (const [place, person] of people.entries()) {
    const calendar = {
      id: deterministicUuid([memorial_id, 'good-days', place]),
      memorial_id,
      user_id: person === importer ? holder.id : null,
      imported_name: person.name,
      // People are listed in the order that they began.
      created_at: new Date(holder.since.getTime() - people.length + place).toISOString(),
    };
    const rows = person.days.filter((day) => !isBlankEntry(day)).map((day) => rowFromDay(calendar.id, day));
    for (let from = 0; from < rows.length; from += daysPerTransaction) {
      await change(async (transaction) => {
        await transaction
          .insertInto('good_day_calendars')
          .values(calendar)
          .onConflict((conflict) => conflict.doNothing())
          .execute();
        await transaction
          .insertInto('good_days')
          .values(rows.slice(from, from + daysPerTransaction))
          .onConflict((conflict) => conflict.doNothing())
          .execute();
      });
    }
  }
}

/** Whoever imports a copy is taken to be who downloaded it, unless their first names say otherwise. */
function isImporter({ name, isDownloader }: GoodDaysExport['people'][number], firstName: string): boolean {
  return isDownloader && (!name || !firstName || foldForSearch(name) === foldForSearch(firstName));
}
