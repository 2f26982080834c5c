import type { ReactNode } from 'react';
import { photoSourceSet, photoUrl, type Photo } from '~/features/media/picture';

interface Props {
  photos: Photo[];
  chosenId: string | undefined;
  onChoose: (photoId: string) => void;
}

export function PhotoChoice({ photos, chosenId, onChoose }: Props): ReactNode {
  if (photos.length < 2) return null;
  return (
    <details>
      <summary className="py-2 font-semibold text-accent">Choose another photo</summary>
      <div role="radiogroup" aria-label="Photo" className="mt-2 grid grid-cols-4 gap-2">
        {photos.map((photo, index) => (
          <label
            key={photo.id}
            className="relative cursor-pointer rounded-xl border-2 border-line p-1 has-checked:border-accent has-checked:bg-tint has-focus-visible:outline-3"
          >
            <input
              type="radio"
              name="photo"
              value={photo.id}
              checked={photo.id === chosenId}
              onChange={() => onChoose(photo.id)}
              className="sr-only"
            />
            <img
              src={photoUrl(photo)}
              srcSet={photoSourceSet(photo)}
              sizes="120px"
              alt={photo.caption || `Photo ${index + 1}`}
              loading="lazy"
              className="aspect-square w-full object-contain"
            />
          </label>
        ))}
      </div>
    </details>
  );
}
