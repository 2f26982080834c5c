import type { Grant } from '~/features/memorials/access/authorize.server';
import { sharePath } from '~/features/memorials/memorial';
import type { Platform } from '~/platform/platform.server';
import { readFilmSettings } from '../film-row.server';
import { readFilmContent } from '../read-film-content.server';
import { storyboardOf } from '../storyboard/storyboard-of.server';
import { readyVideoUrl } from '../video/video-status.server';
import type { FilmOnPage, VisitorsFilmView } from './film-on-page';

/** The only way by which a film reaches a visitor. Null unless an owner has put one on the page. */
export async function readFilmOnPage(platform: Platform, grant: Grant<'view'>): Promise<FilmOnPage | null> {
  const { choices, onPage } = await readFilmSettings(platform.db, grant);
  if (!onPage) return null;
  const content = await readFilmContent(platform, grant, choices, onPage);
  return { storyboard: storyboardOf(content), pet: content.pet, mainPhoto: content.mainPhoto };
}

export async function viewFilmAsVisitor(
  platform: Platform,
  grant: Grant<'view'>,
): Promise<VisitorsFilmView | null> {
  const film = await readFilmOnPage(platform, grant);
  if (!film) return null;
  const videoUrl = await readyVideoUrl(platform.db, grant, film.storyboard.format);
  return { ...film, viewPath: sharePath(grant.memorial), videoUrl };
}
