import type { ReactNode } from 'react';
import { Veil } from '~/features/media/gentle-mode/veil';
import type { MediaItem } from '~/features/media/media-item';
import type { Pet } from '~/features/memorials/memorial';
import type { FilmFormat } from '../film-format';
import { posterScene } from '../storyboard/card-scenes';
import { FilmFrame } from './film-frame';
import { Backdrop, PictureBox, ScenePhoto, SceneText } from './scene-view';

interface Props {
  pet: Pet;
  mainPhoto: MediaItem | null;
  format?: FilmFormat;
  measuredWidth?: number | undefined;
}

/** What stands for the film until it is played. It needs no script, and may be far down a page. */
export function FilmPoster({ pet, mainPhoto, format = 'wide', measuredWidth }: Props): ReactNode {
  const scene = posterScene(pet, mainPhoto, format);
  return (
    <FilmFrame format={format} measuredWidth={measuredWidth}>
      <Backdrop scene={scene} loading="lazy" />
      {mainPhoto && (
        <PictureBox scene={scene} format={format}>
          <Veil item={mainPhoto} label={pet.name} />
          <ScenePhoto item={mainPhoto} sizes="(min-width: 768px) 420px, 55vw" alt="" loading="lazy" />
        </PictureBox>
      )}
      <SceneText text={scene.text} format={format} />
    </FilmFrame>
  );
}
