import type { ReadGrant } from '~/features/memorials/access/authorize.server';
import type { Database } from '~/platform/database/database.server';
import { noFilmChoices, type FilmChoices } from './film-choices';
import type { FilmFormat } from './film-format';

export interface FilmSettings {
  choices: FilmChoices;
  /** The film that visitors are offered, if any. */
  onPage: FilmFormat | null;
}

export async function readFilmSettings(db: Database, { memorial }: ReadGrant): Promise<FilmSettings> {
  const row = await db
    .selectFrom('films')
    .selectAll()
    .where('memorial_id', '=', memorial.id)
    .executeTakeFirst();
  if (!row) return { choices: noFilmChoices, onPage: null };
  return { choices: JSON.parse(row.choices) as FilmChoices, onPage: row.on_page };
}
