import type { Grant } from '~/features/memorials/access/authorize.server';
import { guestPostsAfterChange, wouldEnterGallery } from '~/features/memorials/access/privacy';
import { changeMemorial } from '~/features/memorials/change-memorial.server';
import { checkFields, type MemorialValues } from '~/features/memorials/fields/check-fields';
import {
  fieldsFromMemorial,
  sameFields,
  type Fields,
  type FieldName,
} from '~/features/memorials/fields/fields';
import { fieldsInCurrentLanguage } from '~/features/memorials/fields/in-current-language';
import { memorialFromRow, columnsFromValues } from '~/features/memorials/fields/memorial-row.server';
import { mergeFields, mergeFieldsWithoutBase } from '~/features/memorials/fields/merge-fields';
import { readLife, writeLife } from '~/features/memorials/life/life-row.server';
import type { Memorial, Phase } from '~/features/memorials/memorial';
import { assignUrl } from '~/features/memorials/urls/assign-url.server';
import { urlsOf } from '~/features/memorials/urls/claim-url.server';
import { setMemorialColumns } from '~/features/memorials/write-memorial-row.server';
import type { PrivacyOptions } from '~/features/sharing/privacy/audience';
import { showOwnersOnlyMemories } from '~/features/tributes/memories/decide-on-memory.server';
import { storedUnlessEdited } from '~/lib/text/pasted-characters';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import type { SavedVersion } from './edit-reply';
import { canOverwrite, type EditScope } from './edit-scope';
import { keepPhase } from './keep-phase';

interface Edit extends PrivacyOptions {
  scope: EditScope;
  values: MemorialValues;
  /** The phase that the form was worded for. */
  formPhase: Phase;
  /** The memorial's revision when the form was loaded, and its fields then if the form says. */
  revision: number;
  base: Fields | null;
  /** The revision whose conflicts the person has seen, and chosen their own version over. */
  overwrite: number | null;
}

export type UpdateResult =
  | { outcome: 'saved'; memorial: Memorial }
  | { outcome: 'stale'; newer: SavedVersion; conflicts: FieldName[] }
  | { outcome: 'url-taken' };

/** Saves the fields that this person changed, and leaves the rest as they now are. */
export function updateMemorial({ db }: Platform, grant: Grant<'edit'>, edit: Edit): Promise<UpdateResult> {
  return changeMemorial(db, grant, async (transaction, row) => {
    const memorial = memorialFromRow(row);
    const current = fieldsFromMemorial(memorial, await readLife(transaction, grant));
    // The phase may have changed again while this edit waited for the lock.
    const mine = keepPhase(
      fieldsFromMemorial({ ...edit.values, chosenGuestPosts: edit.values.guestPosts }, edit.values.life),
      current,
    );
    const sentBase = edit.base && keepPhase(fieldsInCurrentLanguage(edit.base), current);
    const base = sentBase ?? (edit.revision === row.revision ? current : null);
    if (!base && (await isRepeat(transaction, memorial, { mine, current }, edit)))
      return { outcome: 'saved', memorial };

    const { fields, conflicts } = base
      ? mergeFields(base, mine, current)
      : mergeFieldsWithoutBase(mine, current);
    if (
      edit.formPhase === 'living' &&
      wouldEnterGallery(memorial, fields.privacy) &&
      !conflicts.includes('privacy')
    )
      conflicts.push('privacy');
    const overwrites = edit.overwrite === row.revision && canOverwrite(edit.scope, conflicts);
    if (conflicts.length > 0 && !overwrites)
      return { outcome: 'stale', newer: { fields: current, revision: row.revision }, conflicts };

    const { values } = checkFields(fields);
    const settled = await assignUrl(
      transaction,
      { ...values, id: row.id },
      { saved: memorial, knownUrl: (base ?? current).customUrl || null, retireOldLinks: edit.retireOldLinks },
    );
    if (!settled) return { outcome: 'url-taken' };

    const guestPosts = guestPostsAfterChange(memorial.privacy, values.privacy, values.guestPosts);
    const saved = await setMemorialColumns(transaction, row, {
      ...columnsFromValues({ ...values, guestPosts, customUrl: settled.url }),
      name: storedUnlessEdited(row.name, values.name),
      tribute: storedUnlessEdited(row.tribute, values.tribute),
      revision: row.revision + 1,
    });
    await writeLife(transaction, row, values.life);
    if (edit.showMemoriesUntil && values.privacy !== 'private')
      await showOwnersOnlyMemories(transaction, row, edit.showMemoriesUntil);
    return { outcome: 'saved', memorial: memorialFromRow(saved) };
  });
}

/** The same form sent twice is not a conflict, though saving it the first time may have filled in two fields. */
async function isRepeat(
  transaction: Database,
  { id }: Memorial,
  { mine, current }: Record<'mine' | 'current', Fields>,
  { retireOldLinks }: Edit,
): Promise<boolean> {
  const guestPosts = mine.guestPosts || (current.guestPosts === 'approve' ? 'approve' : '');
  if (!retireOldLinks) return sameFields({ ...mine, guestPosts }, current);

  // The first submission retired every other URL, and may have replaced the one in the form.
  const { live, retired } = await urlsOf(transaction, id);
  const replaced = mine.customUrl === '' || retired.includes(mine.customUrl);
  return (
    live.length <= 1 &&
    (replaced || retired.length > 0) &&
    sameFields({ ...mine, guestPosts, customUrl: replaced ? current.customUrl : mine.customUrl }, current)
  );
}
