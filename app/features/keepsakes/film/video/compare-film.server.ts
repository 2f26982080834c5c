import type { ReadGrant } from '~/features/memorials/access/authorize.server';
import type { Platform } from '~/platform/platform.server';
import type { FilmContent } from '../film-content';
import { readFilmSettings } from '../film-row.server';
import { readFilmContent } from '../read-film-content.server';
import { storyboardOf } from '../storyboard/storyboard-of.server';

/** How today's film differs from the one that a video is made from. Switching the candles off counts as `more`. */
export async function compareFilm(
  platform: Platform,
  grant: ReadGrant,
  earlier: FilmContent,
): Promise<'same' | 'candles' | 'more'> {
  const { choices } = await readFilmSettings(platform.db, grant);
  const now = await readFilmContent(platform, grant, choices, earlier.format);
  const looks = looksOf(now);
  if (looks === looksOf(earlier)) return 'same';
  return choices.withCandles && looks === looksOf({ ...earlier, candles: now.candles }) ? 'candles' : 'more';
}

/** Of a picture, only which it is and which way up: a star or a new rendition changes nothing that is seen. */
function looksOf(content: FilmContent): string {
  return JSON.stringify(storyboardOf(content), (key, value: unknown) => {
    if (key === 'item' || key === 'blurOf') return JSON.stringify(value, ['id', 'rotation']);
    return key === 'url' ? undefined : value;
  });
}
