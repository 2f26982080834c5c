import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { sharePath } from '~/features/memorials/memorial';
import { isUuid } from '~/features/memorials/urls/custom-url';
import type { Database } from '~/platform/database/database.server';
import { ownMediaItemFrom, type MediaRow } from '../media-item-from-row.server';
import { mainPhotoOf } from '../queries/main-photos.server';
import { albumMedia, picturesOf } from '../queries/visible-media.server';
import { allowanceForCoOwners, allowanceOf } from '../storage/storage-allowance.server';
import type { AlbumView, OwnAlbumItem, OwnedAlbum } from './album';
import { isArranged, orderedPictureIds } from './album-order.server';
import { findInAlbum } from './editing/main-photo.server';
import { readOwnAdditions } from './own-additions/own-additions.server';
import { readAlbumRows } from './read-album.server';

export async function viewAlbum(
  ctx: RequestContext,
  grant: Grant<'view'>,
  query: URLSearchParams,
): Promise<AlbumView> {
  const { memorial } = grant;
  const { part, rows } = await readAlbumRows(ctx, grant, { page: query.get('page') });
  const owner = grant.grantFor('arrangeMedia');
  return {
    memorialId: memorial.id,
    petName: memorial.name,
    pageTheme: memorial.theme,
    pagePhase: memorial.phase,
    viewPath: sharePath(memorial),
    part,
    canAdd: grant.can('addMedia'),
    canReport: grant.can('report'),
    mediaRemovals: memorial.mediaRemovals,
    owned: owner && (await viewAsOwner(ctx, owner, rows, query)),
    own: await readOwnAdditions(ctx, grant),
  };
}

async function viewAsOwner(
  { db, config, account }: RequestContext,
  grant: Grant<'arrangeMedia'>,
  rows: MediaRow[],
  query: URLSearchParams,
): Promise<OwnedAlbum> {
  const { ownerId } = grant.memorial;
  const [allowance, cover, arranged, sounds, editing, choosing] = await Promise.all([
    (account?.id === ownerId ? allowanceOf : allowanceForCoOwners)(db, config, ownerId),
    mainPhotoOf(db, grant),
    isArranged(db, grant),
    albumMedia(db, grant).selectAll().where('kind', '=', 'audio').orderBy('position').execute(),
    findEdited(db, grant, query.get('edit') ?? ''),
    query.has('choose') ? readStars(db, grant) : null,
  ]);
  return {
    allowance,
    items: rows.map(ownItemFrom),
    sounds: sounds.map(ownItemFrom),
    coverId: cover?.id ?? null,
    inDateOrder: !arranged,
    arranging: query.has('arrange'),
    editing,
    choosing,
  };
}

async function readStars(db: Database, grant: Grant<'arrangeMedia'>): Promise<OwnedAlbum['choosing']> {
  const rows = await picturesOf(db, grant).select('id').where('starred', '=', 1).execute();
  return { starredIds: rows.map(({ id }) => id) };
}

async function findEdited(
  db: Database,
  grant: Grant<'arrangeMedia'>,
  mediaId: string,
): Promise<OwnedAlbum['editing']> {
  const row = isUuid(mediaId) && (await findInAlbum(db, grant, mediaId));
  if (!row) return null;
  const ids = await orderedPictureIds(db, grant);
  const index = ids.indexOf(row.id);
  return { item: ownItemFrom(row), index, nextId: index < 0 ? null : (ids[index + 1] ?? null) };
}

function ownItemFrom(row: MediaRow): OwnAlbumItem {
  return { ...ownMediaItemFrom(row), fromFamily: row.from_family === 1 };
}
