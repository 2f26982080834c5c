import type { ReactNode } from 'react';
import { photoSourceSet, photoUrl, type MediaItem } from '~/features/media/media-item';
import { Icon } from '~/ui/icon';

interface Props {
  photos: MediaItem[];
  chosenId: string | undefined;
  onChoose: (photoId: string) => void;
}

export function PhotoChoice({ photos, chosenId, onChoose }: Props): ReactNode {
  if (photos.length < 2) return null;
  return (
    <details className="group">
      <summary className="flex min-h-11 list-none items-center gap-1.5 font-semibold text-accent [&::-webkit-details-marker]:hidden">
        Choose another photo
        <Icon name="down" className="size-5 group-open:rotate-180" />
      </summary>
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
