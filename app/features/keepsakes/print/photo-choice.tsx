import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Veil } from '~/features/media/gentle-mode/veil';
import { photoSourceSet, photoUrl, type MediaItem } from '~/features/media/media-item';
import { Icon } from '~/ui/icon';

interface Props {
  label: string;
  photos: MediaItem[];
  chosenId: string | undefined;
  onChoose: (photoId: string) => void;
}

export function PhotoChoice({ label, photos, chosenId, onChoose }: Props): ReactNode {
  if (photos.length < 2) return null;
  return (
    <details className="group">
      <summary className="flex min-h-11 list-none items-center gap-1.5 font-semibold text-accent [&::-webkit-details-marker]:hidden">
        {label}
        <Icon name="down" className="size-5 group-open:rotate-180" />
      </summary>
      <div role="radiogroup" aria-label={t`Photo`} className="mt-2 grid grid-cols-4 gap-2">
        {photos.map((photo, index) => (
          <div key={photo.id} className="relative">
            <Veil item={photo} label={t`Photo ${{ number: index + 1 }}`} className="rounded-xl" />
            <label className="block cursor-pointer">
              <input
                type="radio"
                name="photo"
                value={photo.id}
                checked={photo.id === chosenId}
                onChange={() => onChoose(photo.id)}
                className="peer sr-only"
              />
              <img
                src={photoUrl(photo)}
                srcSet={photoSourceSet(photo)}
                sizes="120px"
                alt={photo.caption || t`Photo ${{ number: index + 1 }}`}
                loading="lazy"
                className="aspect-square w-full rounded-xl border-2 border-line object-contain p-1 peer-checked:border-accent peer-checked:bg-tint peer-focus-visible:outline-3"
              />
            </label>
          </div>
        ))}
      </div>
    </details>
  );
}
