import { findFilmFile, type FilmFile } from '~/features/media/queries/film-files.server';
import type { ReadGrant } from '~/features/memorials/access/authorize.server';
import type { Database } from '~/platform/database/database.server';
import type { FilmContent } from '../film-content';
import type { FilmFormat } from '../film-format';
import { readFilmSettings } from '../film-row.server';
import { isStillShown } from '../is-still-shown.server';
import { storedContent } from './content-to-store';

export interface ReadyVideo extends FilmFile {
  id: string;
  content: FilmContent;
}

/** The only way to a video's file. There is none from the moment that something in it is withdrawn. */
export async function findReadyVideo(
  db: Database,
  grant: ReadGrant,
  which: { id: string } | { format: FilmFormat },
): Promise<ReadyVideo | null> {
  const row = await db
    .selectFrom('film_videos')
    .select(['id', 'content'])
    .where((eb) => eb.and({ ...which, memorial_id: grant.memorial.id, state: 'ready' }))
    .executeTakeFirst();
  const content = row && (await shownContent(db, grant, row));
  const file = content && (await findFilmFile(db, grant, row.id));
  return file ? { ...file, id: row.id, content } : null;
}

/** What a video is made from, or null if some of that is no longer shown. */
export async function shownContent(
  db: Database,
  grant: ReadGrant,
  row: { content: string | null },
): Promise<FilmContent | null> {
  if (row.content === null || !grant.can('view')) return null;
  const content = storedContent(row.content);
  const { choices } = await readFilmSettings(db, grant);
  return (await isStillShown(db, grant, choices, content)) ? content : null;
}
