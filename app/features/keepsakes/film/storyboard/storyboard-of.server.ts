import { inLanguage } from '~/lib/language/in-language.server';
import type { FilmContent } from '../film-content';
import { buildStoryboard } from './build-storyboard';
import type { Storyboard } from './storyboard';

/** With its titles in the film's own language, whoever asks. */
export function storyboardOf(content: FilmContent): Storyboard {
  return inLanguage(content.language, () => buildStoryboard(content));
}
