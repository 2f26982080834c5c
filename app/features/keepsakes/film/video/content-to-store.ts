import type { MediaItem } from '~/features/media/media-item';
import type { FilmContent } from '../film-content';

/** As JSON, without the words that no scene shows. Erasing those withdraws no video, so they would be kept for good. */
export function contentToStore(content: FilmContent): string {
  const { pet, mainPhoto, music } = content;
  const uncaptioned = (item: MediaItem): MediaItem => ({ ...item, caption: '' });
  const shown: FilmContent = {
    ...content,
    pet: { ...pet, tribute: '' },
    mainPhoto: mainPhoto && uncaptioned(mainPhoto),
    music: music.kind === 'sound' ? { ...music, item: uncaptioned(music.item) } : music,
  };
  return JSON.stringify(shown, (key, value: unknown) => (key === 'addedBy' ? undefined : value));
}

type Stored = Omit<FilmContent, 'pet' | 'language'> & { pet: Omit<FilmContent['pet'], 'phase' | 'gender'> };

/** A video that was made before pages had a phase or a language is a memorial's, in English. */
export function storedContent(json: string): FilmContent {
  const content = JSON.parse(json) as Stored;
  return { language: 'en', ...content, pet: { phase: 'memorial', gender: 'neither', ...content.pet } };
}
