import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { CardPhoto } from '~/features/media/framing/card-photo';
import { Veil } from '~/features/media/gentle-mode/veil';
import type { MediaItem } from '~/features/media/media-item';
import { portraitUrl, sceneUrl, type Pet } from '~/features/memorials/memorial';
import { lifeDates } from '~/features/memorials/pets/life-dates';
import { animalKindOf } from '~/features/memorials/pets/pet-types';

export interface MemorialCardContent {
  pet: Omit<Pet, 'tribute'>;
  photo: MediaItem | null;
}

interface Props extends MemorialCardContent {
  /** The name, as a heading of the right level, perhaps with a link in it. */
  title: ReactNode;
  badges?: ReactNode;
  children?: ReactNode;
}

/** A memorial in a list. Its photo is shown whole over the theme's scene, unless the owner has framed it. */
export function MemorialCard({ pet, photo, title, badges, children }: Props): ReactNode {
  const drawing = photo?.isDrawing ? photo.path : portraitUrl(animalKindOf(pet.species), pet.theme);
  const backdrop = photo && !photo.isDrawing ? sceneUrl(pet.theme) : drawing;
  return (
    <article className={`card theme-${pet.theme} relative flex h-full flex-col`}>
      <div className="relative aspect-4/3 overflow-hidden rounded-t-[calc(var(--radius-card)-1px)]">
        <img src={backdrop} alt="" loading="lazy" className="absolute inset-0 size-full object-cover" />
        {photo && (
          <Veil item={photo} label={t`Photo of ${{ petName: pet.name }}`} className="rounded-[inherit]" />
        )}
        {photo && !photo.isDrawing && <CardPhoto photo={photo} />}
      </div>
      <div className="flex flex-1 flex-col gap-1 p-5">
        {badges && <div className="mb-1 flex flex-wrap gap-2">{badges}</div>}
        {title}
        <p className="text-soft">{lifeDates(pet)}</p>
        {children}
      </div>
    </article>
  );
}
