import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { sceneUrl } from '~/features/memorials/memorial';
import type { Theme } from '~/features/memorials/themes';
import { Veil } from '../gentle-mode/veil';
import { MainPhoto } from '../main-photo';
import type { MediaItem } from '../media-item';
import { CardPhoto } from './card-photo';

/** The page's own components, in small. */
export function FramePreviews({ photo, theme }: { photo: MediaItem; theme: Theme }): ReactNode {
  const box = 'relative isolate aspect-4/3 overflow-hidden rounded-xl border border-line bg-paper';
  return (
    <div className="mx-auto grid w-full max-w-72 grid-cols-2 gap-3 text-center text-sm text-soft">
      <figure>
        <div className={`${box} grid place-items-center text-[4.6px]`}>
          <img src={sceneUrl(theme)} alt="" className="absolute inset-x-0 top-0 h-3/4 w-full object-cover" />
          <div className="relative">
            <MainPhoto photo={photo} petName="" label={t`Photo of your pet`} />
          </div>
        </div>
        <figcaption>{t`On the page`}</figcaption>
      </figure>
      <figure>
        <div className={box}>
          <img src={sceneUrl(theme)} alt="" className="absolute inset-0 size-full object-cover" />
          <Veil item={photo} label={t`The photo on a card`} />
          <CardPhoto photo={photo} />
        </div>
        <figcaption>
          {t({ message: 'On cards', comment: 'The small previews of a page, in lists' })}
        </figcaption>
      </figure>
    </div>
  );
}
