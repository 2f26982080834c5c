import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import { useState, type ReactNode } from 'react';
import { allowWakeLock } from '~/lib/browser/wake-lock';
import { Icon } from '~/ui/icon';
import { lazyOverlay } from '~/ui/lazy-overlay';
import type { PagedPictures } from './use-paged-pictures';

const Slideshow = lazyOverlay(() => import('./slideshow'));

interface Props {
  pictures: PagedPictures;
  petName: string;
  className?: string;
}

export default function SlideshowButton({
  pictures,
  petName,
  className = 'button-outline',
}: Props): ReactNode {
  const [playing, setPlaying] = useState(false);
  if (pictures.total < 2) return null;
  return (
    <>
      <button
        type="button"
        className={clsx(className, 'noscript:hidden')}
        onClick={() => {
          allowWakeLock();
          setPlaying(true);
        }}
      >
        <Icon name="play" />
        {t`Play slideshow`}
      </button>
      {playing && <Slideshow pictures={pictures} petName={petName} onClose={setPlaying.bind(null, false)} />}
    </>
  );
}
