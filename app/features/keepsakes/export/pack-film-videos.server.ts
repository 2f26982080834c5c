import type { ReadGrant } from '~/features/memorials/access/authorize.server';
import { visibleMemories } from '~/features/memorials/queries/visible-memories.server';
import type { Database } from '~/platform/database/database.server';
import type { FilmContent } from '../film/film-content';
import { filmFormatIds } from '../film/film-format';
import { readFilmSettings } from '../film/film-row.server';
import { hasTakenOut } from '../film/video/has-taken-out.server';
import { findReadyVideo } from '../film/video/ready-video.server';
import type { ExportedVideo, ExportForm } from './export-format';
import type { StoredEntry } from './zip-plan.server';

/** The film's ready videos. The form for sharing has only that of the film on the page, if visitors may see all of it. */
export async function packFilmVideos(
  db: Database,
  grant: ReadGrant,
  form: ExportForm,
): Promise<{ video: ExportedVideo; entry: StoredEntry }[]> {
  const { onPage } = await readFilmSettings(db, grant);
  const packed = [];
  for (const format of filmFormatIds.filter((each) => form === 'complete' || each === onPage)) {
    const ready = await findReadyVideo(db, grant, { format });
    if (!ready || (form === 'sharing' && (await hasOwnersOnlyWords(db, grant, ready.content)))) continue;
    if (form === 'sharing' && (await hasTakenOut(db, grant, ready.content))) continue;
    const { key, bytes, sha256 } = ready;
    const path = `film/${format}.mp4`;
    packed.push({ video: { format, path, bytes, sha256 }, entry: { path, key, bytes } });
  }
  return packed;
}

async function hasOwnersOnlyWords(db: Database, grant: ReadGrant, content: FilmContent): Promise<boolean> {
  const ids = [...content.quotes, ...content.candles.names].map(({ id }) => id);
  if (ids.length === 0) return false;
  const found = await visibleMemories(db, grant)
    .select('id')
    .where('id', 'in', ids)
    .where('owners_only', '=', 1)
    .executeTakeFirst();
  return found !== undefined;
}
