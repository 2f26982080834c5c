import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { expect } from 'vitest';
import { readFilmSettings } from '~/features/keepsakes/film/film-row.server';
import { readFilmContent } from '~/features/keepsakes/film/read-film-content.server';
import { contentToStore } from '~/features/keepsakes/film/video/content-to-store';
import { saveVideo } from '~/features/keepsakes/film/video/save-video.server';
import { authorizeOwnersJob } from '~/features/memorials/access/authorize.server';
import { withScratchFile } from '~/platform/storage/scratch.server';

export const plantedBytes = 'These bytes stand for a rendered film.';

/** Saves a video of the film as it is now, as the job does, but without the minute that rendering takes. */
export async function plantVideo({ platform, db }, memorial, format = 'tall') {
  const id = randomUUID();
  const grant = await authorizeOwnersJob(db, memorial.id);
  const content = await readFilmContent(platform, grant, (await readFilmSettings(db, grant)).choices, format);
  await db
    .insertInto('film_videos')
    .values({ id, memorial_id: memorial.id, format, state: 'making', content: contentToStore(content) })
    .execute();
  await withScratchFile(platform.config, async (path) => {
    await writeFile(path, plantedBytes);
    expect(await saveVideo(platform, { id, grant, content }, path, { width: 720, height: 1280 })).toBeNull();
  });
  return { id, content, url: `${memorial.path}/film/video/${id}` };
}
