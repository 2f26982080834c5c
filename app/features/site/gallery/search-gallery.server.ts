import { sql, type Expression, type SqlBool } from 'kysely';
import type { AnimalKind } from '~/features/memorials/pets/animal-kinds';
import { petTypes } from '~/features/memorials/pets/pet-types';
import { readPetType } from '~/features/memorials/pets/read-pet-type';
import { publicMemorials } from '~/features/memorials/queries/list-memorials.server';
import { foldForSearch } from '~/lib/text';
import { searchKey } from '~/lib/text/search-key';
import { contains, type Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import type { Cursor, GalleryQuery } from './gallery-query';

const pageSize = 24;

interface Page {
  ids: string[];
  /** The pet type that the search was taken for, if any. */
  species: string | null;
  newer: GalleryQuery | null;
  older: GalleryQuery | null;
}

export async function searchGallery(platform: Platform, query: GalleryQuery): Promise<Page> {
  const species = await speciesSearched(platform, query);
  const [olderRows, newerRows] = await Promise.all([
    readFromCursor(platform, query, species, 'desc'),
    query.before ? readFromCursor(platform, query, species, 'asc') : [],
  ]);
  const shown = olderRows.slice(0, pageSize);
  return {
    ids: shown.map(({ id }) => id),
    species,
    newer: newerRows.length > 0 ? { ...query, before: newerRows[pageSize] ?? null } : null,
    older: olderRows.length > pageSize ? { ...query, before: shown.at(-1) ?? null } : null,
  };
}

/** A name comes first, so that a search for a pet called Bunny does not bury it among all the rabbits. */
async function speciesSearched(platform: Platform, query: GalleryQuery): Promise<string | null> {
  const type = readPetType(query.search);
  if (!type) return null;
  const named = await readFromCursor(platform, { ...query, before: null }, null, 'desc');
  return named.length > 0 ? null : type.value;
}

/**
 * Reads a page plus one row, in either direction from the cursor. It uses only columns in the
 * `memorials_gallery` index.
 */
function readFromCursor(
  { db, config }: Platform,
  { search, kind, before }: GalleryQuery,
  species: string | null,
  direction: 'asc' | 'desc',
): Promise<Cursor[]> {
  let matches = publicMemorials(db, config).select(['id', 'published_at as publishedAt']);
  if (species) matches = matches.where('species', '=', species);
  else if (search) matches = matches.where(hasInName(db, search));
  if (kind) matches = matches.where(isOfKind(kind));
  if (before) {
    matches = matches.where((eb) =>
      eb(
        eb.refTuple('published_at', 'id'),
        direction === 'desc' ? '<' : '>=',
        eb.tuple(before.publishedAt, before.id),
      ),
    );
  }
  return matches
    .orderBy('published_at', direction)
    .orderBy('id', direction)
    .limit(pageSize + 1)
    .$castTo<Cursor>()
    .execute();
}

function hasInName(db: Database, search: string): Expression<SqlBool> {
  const asTyped = contains(db, 'search_name', foldForSearch(search));
  const key = searchKey(search);
  // A search of nothing but punctuation has an empty key, which every name contains.
  return key ? sql`(${contains(db, 'search_key', key)} or ${asTyped})` : asTyped;
}

function isOfKind(kind: AnimalKind): Expression<SqlBool> {
  // "Others" is whatever no other filter finds, a memorial with no pet type included.
  return kind === 'other'
    ? sql`species not in (${speciesWhere((one) => one !== 'other')})`
    : sql`species in (${speciesWhere((one) => one === kind)})`;
}

function speciesWhere(isWanted: (kind: AnimalKind) => boolean): Expression<unknown> {
  return sql.join(petTypes.filter(({ kind }) => isWanted(kind)).map(({ value }) => value));
}
