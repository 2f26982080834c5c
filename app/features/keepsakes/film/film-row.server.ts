import { z } from 'zod';
import { pieceIds } from '~/features/artwork/music/pieces';
import type { ReadOrReviewGrant } from '~/features/memorials/access/authorize.server';
import type { LockedMemorial } from '~/features/memorials/fields/memorial-row.server';
import type { Database } from '~/platform/database/database.server';
import { noFilmChoices, type FilmChoices } from './film-choices';
import { filmFormatIds, type FilmFormat } from './film-format';

export interface FilmSettings {
  choices: FilmChoices;
  /** The film that visitors are offered, if any. */
  onPage: FilmFormat | null;
}

const ids = z.array(z.string()).nullable().catch(null);
const idsByFormat = z.object({ tall: ids, wide: ids });
const text = z.string().nullable().catch(null);

/** Each part falls back by itself, so that one which cannot be read does not take the owner's words with it. */
const storedChoices: z.ZodType<FilmChoices> = z
  .object({
    format: z.enum(filmFormatIds).catch(noFilmChoices.format),
    pictures: idsByFormat.catch(noFilmChoices.pictures),
    memories: idsByFormat.catch(noFilmChoices.memories),
    words: z.object({ opening: text, lines: text, closing: text }).catch(noFilmChoices.words),
    withCandles: z.boolean().catch(noFilmChoices.withCandles),
    music: z
      .discriminatedUnion('kind', [
        z.object({ kind: z.literal('none') }),
        z.object({ kind: z.literal('piece'), id: z.enum(pieceIds) }),
        z.object({ kind: z.literal('sound'), id: z.string() }),
      ])
      .nullable()
      .catch(null),
  })
  .catch(noFilmChoices);

export async function readFilmSettings(db: Database, { memorial }: ReadOrReviewGrant): Promise<FilmSettings> {
  const row = await db
    .selectFrom('films')
    .selectAll()
    .where('memorial_id', '=', memorial.id)
    .executeTakeFirst();
  if (!row) return { choices: noFilmChoices, onPage: null };
  return { choices: storedChoices.parse(JSON.parse(row.choices)), onPage: row.on_page };
}

export async function writeFilmSettings(
  transaction: Database,
  memorial: LockedMemorial,
  { choices, onPage }: FilmSettings,
): Promise<void> {
  const columns = { choices: JSON.stringify(choices), on_page: onPage };
  await transaction
    .insertInto('films')
    .values({ memorial_id: memorial.id, ...columns })
    .onConflict((conflict) => conflict.column('memorial_id').doUpdateSet(columns))
    .execute();
}
