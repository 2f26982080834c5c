import type { ReadGrant } from '~/features/memorials/access/authorize.server';
import type { Database } from '~/platform/database/database.server';
import type { FilmContent } from '../film-content';
import { readFilmSettings } from '../film-row.server';
import { readPictures, readQuotes } from '../read-film-content.server';

/**
 * Whether an owner has taken out of the film a picture, a memory or the candles' names that its video holds. Such a
 * video is for the owners only. A list that was automatic then and still is may shift without this.
 */
export async function hasTakenOut(db: Database, grant: ReadGrant, earlier: FilmContent): Promise<boolean> {
  const { choices } = await readFilmSettings(db, grant);
  const { format, pictures, quotes, candles, chosenLists } = earlier;
  if (!choices.withCandles && candles.names.length > 0) return true;
  const lists = [
    ['pictures', pictures, readPictures],
    ['memories', quotes, readQuotes],
  ] as const;
  for (const [list, held, read] of lists) {
    const chosen = choices[list][format];
    if (!chosen && !chosenLists?.includes(list)) continue;
    const ids = chosen ?? (await read(db, grant, format, null)).map(({ id }) => id);
    if (held.some(({ id }) => !ids.includes(id))) return true;
  }
  return false;
}
