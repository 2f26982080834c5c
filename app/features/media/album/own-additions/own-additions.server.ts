import { plural, t } from '@lingui/core/macro';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { knownWriterName, rememberWriterName, writerIdsOf } from '~/features/accounts/session/writer.server';
import { maxNameLength } from '~/features/accounts/settings/settings';
import type { Grant, ReadGrant } from '~/features/memorials/access/authorize.server';
import { changeMemorial } from '~/features/memorials/change-memorial.server';
import { isUuid } from '~/features/memorials/urls/custom-url';
import { noteMediaRemoval } from '~/features/memorials/write-memorial-row.server';
import { cleanLine, isBlank } from '~/lib/text';
import { lengthError } from '~/lib/text/length-error';
import type { Database } from '~/platform/database/database.server';
import { ownMediaItemFrom } from '../../media-item-from-row.server';
import { albumMediaAddedBy } from '../../queries/album-additions.server';
import type { MediaQuery } from '../../queries/visible-media.server';
import type { OwnAdditions } from '../album';
import { eraseMedia } from '../editing/remove-from-album.server';

const maxListed = 120;

/** Null for an owner, and for a visitor who can add nothing and has added nothing. */
export async function readOwnAdditions(
  ctx: RequestContext,
  grant: Grant<'view'>,
): Promise<OwnAdditions | null> {
  if (grant.can('arrangeMedia')) return null;
  const rows = await ownMedia(ctx.db, ctx, grant)
    .selectAll()
    .orderBy('position', 'desc')
    .limit(maxListed)
    .execute();
  if (rows.length === 0 && !grant.can('addMedia')) return null;
  return { name: knownWriterName(ctx), items: rows.map(ownMediaItemFrom) };
}

/**
 * Also signs what they added before they gave a name, or under the name that this one corrects. Returns what is wrong
 * with the name, or null.
 */
export async function signOwnAdditions(
  ctx: RequestContext,
  grant: Grant<'addMedia'>,
  typed: string,
  corrected: string,
): Promise<string | null> {
  const name = cleanLine(typed);
  const problem = isBlank(name)
    ? t`Please enter your name`
    : lengthError(name, maxNameLength, (count) =>
        plural(count, { other: 'Your name can be up to # characters.' }),
      );
  if (problem) return problem;

  rememberWriterName(ctx, name);
  await changeMemorial(ctx.db, grant, (transaction) =>
    transaction
      .updateTable('media')
      .set({ added_by: name })
      .where(
        'id',
        'in',
        ownMedia(transaction, ctx, grant).select('id').where('added_by', 'in', ['', corrected]),
      )
      .execute(),
  );
  return null;
}

/** Erases it, if this viewer added it. */
export async function withdrawOwnAddition(
  ctx: RequestContext,
  grant: Grant<'view'>,
  mediaId: string,
): Promise<void> {
  const isOwn = (db: Database): Promise<unknown> =>
    ownMedia(db, ctx, grant).select('id').where('id', '=', mediaId).executeTakeFirst();
  if (!isUuid(mediaId) || !(await isOwn(ctx.db))) return;
  await changeMemorial(ctx.db, grant, async (transaction, locked) => {
    await noteMediaRemoval(transaction, locked);
    await eraseMedia(transaction, locked, mediaId);
  });
}

function ownMedia(db: Database, ctx: RequestContext, grant: ReadGrant): MediaQuery {
  return albumMediaAddedBy(db, grant, writerIdsOf(ctx));
}

/**
 * Gives what one account added to another, or with null leaves it in its albums with no name. The caller must first
 * lock those memorials.
 */
export async function reassignAdditions(
  transaction: Database,
  fromId: string,
  toId: string | null,
): Promise<void> {
  await transaction
    .updateTable('media')
    .set(toId ? { writer: `account:${toId}` } : { writer: null, added_by: '' })
    .where('writer', '=', `account:${fromId}`)
    .execute();
}
