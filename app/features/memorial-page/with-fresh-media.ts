import type { MemorialView } from './memorial-view';

/** A living pet's page as it is shown, with the pictures and sounds of the memorial that it has since become. */
export function withFreshMedia(shown: MemorialView, fresh: MemorialView): MemorialView {
  const { mainPhoto, album, audio, mediaRemovals } = fresh;
  const timeline = fresh.life.timeline.filter(({ kind }) => kind !== 'passing');
  return { ...shown, mainPhoto, album, audio, mediaRemovals, life: { ...shown.life, timeline } };
}
