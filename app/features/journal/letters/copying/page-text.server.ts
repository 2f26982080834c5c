import type { Grant } from '~/features/memorials/access/authorize.server';
import type { LockedMemorial } from '~/features/memorials/fields/memorial-row.server';
import { readLife, writeLife } from '~/features/memorials/life/life-row.server';
import type { Memorial } from '~/features/memorials/memorial';
import { setMemorialColumns } from '~/features/memorials/write-memorial-row.server';
import type { Database } from '~/platform/database/database.server';

/** The two texts of a page that words can be added to. */
export type PageText = 'story' | 'tribute';

export async function readPageText(
  db: Database,
  grant: Grant<'edit'>,
  { tribute }: Pick<Memorial, 'tribute'>,
  which: PageText,
): Promise<string> {
  return which === 'story' ? (await readLife(db, grant)).story : tribute;
}

/** Raises the revision as an edit does, so that an edit form that is already open cannot replace the text unasked. */
export async function writePageText(
  transaction: Database,
  grant: Grant<'edit'>,
  locked: LockedMemorial,
  which: PageText,
  text: string,
): Promise<void> {
  if (which === 'story')
    await writeLife(transaction, locked, { ...(await readLife(transaction, grant)), story: text });
  await setMemorialColumns(transaction, locked, {
    revision: locked.revision + 1,
    ...(which === 'tribute' && { tribute: text }),
  });
}
