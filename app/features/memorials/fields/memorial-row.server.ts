import type { Selectable } from 'kysely';
import { isLanguage, sourceLanguage } from '~/lib/language/languages';
import { foldForSearch } from '~/lib/text';
import { replacePastedCharacters } from '~/lib/text/pasted-characters';
import { searchKey } from '~/lib/text/search-key';
import type { Tables } from '~/platform/database/tables';
import { defaultGuestPosts, isPrivacy, type GuestPosts } from '../access/privacy';
import type { Memorial } from '../memorial';
import { readGender, storedGender } from '../pets/gender';
import { defaultTheme, isTheme } from '../themes';
import type { MemorialValues } from './check-fields';

export type MemorialRow = Selectable<Tables['memorials']>;

declare const isLocked: unique symbol;

/** The row as `changeMemorial` gives it. A function that must run inside a change asks for one. */
export type LockedMemorial = MemorialRow & { readonly [isLocked]: true };

export function memorialFromRow(row: MemorialRow): Memorial {
  const privacy = isPrivacy(row.privacy) ? row.privacy : 'private';
  return {
    id: row.id,
    ownerId: row.owner_id,
    name: replacePastedCharacters(row.name),
    species: row.species,
    gender: readGender(row.gender),
    language: isLanguage(row.language) ? row.language : sourceLanguage,
    phase: row.phase,
    hadGoodbye: row.had_goodbye === 1,
    birthDate: row.birth_date,
    passingDate: row.death_date,
    tribute: replacePastedCharacters(row.tribute),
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
    mediaRemovals: row.media_removals,
    handoverCount: row.handover_count,
    publishedAt: row.published_at,
  };
}

/** The columns that saving the form never sets. `columnsFromValues` must set all the others. */
type ColumnOutsideForm =
  | 'id'
  | 'owner_id'
  | 'revision'
  | 'version'
  | 'created_at'
  | 'updated_at'
  | 'published_at'
  | 'password_hash'
  | 'cover_id'
  | 'media_removals'
  | 'handover_count'
  | 'deleted_at'
  | 'had_goodbye'
  | 'taken_down';

export function columnsFromValues(values: MemorialValues): Omit<MemorialRow, ColumnOutsideForm> {
  return {
    name: values.name,
    search_name: foldForSearch(values.name),
    search_key: searchKey(values.name),
    species: values.species,
    gender: storedGender(values.gender),
    language: values.language,
    phase: values.phase,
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
