import { randomUUID } from 'node:crypto';
import type { Selectable, Updateable } from 'kysely';
import { timestamp } from '~/lib/dates/time';
import { foldForSearch } from '~/lib/text';
import { announce } from '~/platform/database/announcements.server';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';
import { isPrivacy, defaultGuestPosts, type GuestPosts } from '../access/privacy';
import type { Memorial } from '../memorial';
import { defaultTheme, isTheme } from '../themes';
import type { MemorialValues } from './check-fields';

export type MemorialRow = Selectable<Tables['memorials']>;

export function memorialFromRow(row: MemorialRow): Memorial {
  const privacy = isPrivacy(row.privacy) ? row.privacy : 'private';
  return {
    id: row.id,
    ownerId: row.owner_id,
    name: row.name,
    species: row.species,
    birthDate: row.birth_date,
    passingDate: row.death_date,
    tribute: row.tribute,
    theme: isTheme(row.theme) ? row.theme : defaultTheme,
    privacy,
    customUrl: row.custom_url,
    guestPosts: (row.guest_posts as GuestPosts | null) ?? defaultGuestPosts[privacy],
    chosenGuestPosts: row.guest_posts as GuestPosts | null,
    shows: {
      timeline: row.show_timeline === 1,
      audio: row.show_audio === 1,
      favorites: row.show_favorites === 1,
      tributes: row.show_tributes === 1,
    },
    hasPassword: row.password_hash !== null,
    deletedAt: row.deleted_at,
    takenDown: row.taken_down === 1,
    revision: row.revision,
    version: row.version,
    publishedAt: row.published_at,
  };
}

export function columnsFromValues(values: MemorialValues): Updateable<Tables['memorials']> {
  return {
    name: values.name,
    search_name: foldForSearch(values.name),
    species: values.species,
    birth_date: values.birthDate,
    death_date: values.passingDate,
    tribute: values.tribute,
    theme: values.theme,
    privacy: values.privacy,
    custom_url: values.customUrl,
    guest_posts: values.guestPosts,
    show_timeline: values.shows.timeline ? 1 : 0,
    show_audio: values.shows.audio ? 1 : 0,
    show_favorites: values.shows.favorites ? 1 : 0,
    show_tributes: values.shows.tributes ? 1 : 0,
  };
}

export function rowMatchesValues(row: MemorialRow, values: MemorialValues): boolean {
  return Object.entries(columnsFromValues(values)).every(
    ([column, value]) => row[column as keyof MemorialRow] === value,
  );
}

/**
 * Locks a memorial, or throws a 404 response. Call it first in a transaction, so that changes to one memorial
 * run one at a time and each sees the previous one's result.
 */
export async function lockMemorial(transaction: Database, id: string): Promise<MemorialRow> {
  const row = await lockMemorialIfPresent(transaction, id);
  if (row) return row;
  throw Response.json({ message: 'This was deleted from another tab or device.' }, { status: 404 });
}

/**
 * On commit, this also invalidates the memorial's cached page and has its open event streams checked again.
 */
export async function lockMemorialIfPresent(
  transaction: Database,
  id: string,
): Promise<MemorialRow | undefined> {
  await announce(transaction, memorialTopic(id));
  return transaction
    .updateTable('memorials')
    .set({ updated_at: timestamp(), version: randomUUID() })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirst();
}

export function memorialTopic(id: string): string {
  return `memorial:${id}`;
}
