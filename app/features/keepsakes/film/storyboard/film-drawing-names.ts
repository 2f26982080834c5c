import type { Theme } from '~/features/memorials/themes';
import type { FilmFormat } from '../film-format';

/** Each count is a drawing of its own, so it is bounded. */
export const mostCandlesDrawn = 60;

/** `detail` is the kind of animal for a title, and the number of candles for theirs. */
export function filmDrawingName(
  scene: 'title' | 'words' | 'candles' | 'closing',
  format: FilmFormat,
  theme: Theme,
  detail?: string | number,
): string {
  return ['film', scene, format, theme, detail].filter((part) => part !== undefined).join('/');
}

export function filmDrawingUrl(name: string): string {
  return `/art/${name}.svg`;
}
