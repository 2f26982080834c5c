import type { OperatorGrant } from '~/features/accounts/require-operator.server';
import { findMemorial } from '~/features/memorials/queries/find-memorial.server';
import { isUuid } from '~/features/memorials/urls/custom-url';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import { findItem } from './find-item.server';
import type { ItemView } from './item-view';
import { readItemView } from './read-item-view.server';

/**
 * Finds the public memorial, media item or memory at a URL. Returns null both for what is not public and for
 * what does not exist.
 */
export async function lookUpItemByUrl(
  { db }: Platform,
  grant: OperatorGrant,
  typed: string,
): Promise<ItemView | null> {
  const url = typed.trim().toLowerCase();
  const [, idOrSlug = url, rest = ''] = /\/memorial\/([a-z0-9-]+)(.*)/.exec(url) ?? [];
  const memorial = await findMemorial(db, idOrSlug);
  if (!memorial || !(await findItem(db, grant, memorial.id))) return null;

  const id = /(?:\/media\/|[?&](?:media|memory)=|#memory-)([0-9a-f-]*)/.exec(rest)?.[1] ?? memorial.id;
  if (!isUuid(id)) return null;
  // Visitors cannot see a memory that has been taken down, so it is found by its takedown's id.
  const handle = (await takedownIdOf(db, id)) ?? id;
  const item = await findItem(db, grant, handle);
  if (item?.memorial.id !== memorial.id) return null;
  return readItemView(db, grant, { handle, kind: item.target.kind, targetId: id });
}

async function takedownIdOf(db: Database, targetId: string): Promise<string | undefined> {
  return (await db.selectFrom('takedowns').select('id').where('target_id', '=', targetId).executeTakeFirst())
    ?.id;
}
