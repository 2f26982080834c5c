import { nameForFile } from '~/features/media/serving/saved-photo';
import type { FilmFormat } from '../film-format';

/** Such as Bella-film-tall.mp4. */
export function videoFileName(petName: string, format: FilmFormat): string {
  return `${[nameForFile(petName), 'film', format].filter(Boolean).join('-')}.mp4`;
}
