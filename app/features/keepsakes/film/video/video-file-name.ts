import { t } from '@lingui/core/macro';
import { nameForFile } from '~/features/media/serving/saved-photo';
import type { FilmFormat } from '../film-format';

/** Such as Bella-film-tall.mp4. */
export function videoFileName(petName: string, format: FilmFormat): string {
  const shape =
    format === 'tall'
      ? t({ message: 'film-tall', context: 'file name', comment: 'Join words with hyphens' })
      : t({ message: 'film-wide', context: 'file name', comment: 'Join words with hyphens' });
  return `${[nameForFile(petName), shape].filter(Boolean).join('-')}.mp4`;
}
