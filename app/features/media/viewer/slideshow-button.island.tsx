import { useState, type ReactNode } from 'react';
import { memorialPath } from '~/features/memorials/memorial-path';
import { allowWakeLock } from '~/lib/browser/wake-lock';
import { Icon } from '~/ui/icon';
import { lazyOverlay } from '~/ui/lazy-overlay';
import type { AlbumProps } from '../album/album-grid';

const Slideshow = lazyOverlay(() => import('./slideshow'));

/** The slideshow leaves out veiled photos, and also videos, so that it never makes a sound. */
export default function SlideshowButton({
  memorialId,
  petName,
  part,
}: Omit<AlbumProps, 'canReport'>): ReactNode {
  const [playing, setPlaying] = useState(false);
  const total = part.stills - part.veiledStills;
  if (total < 2) return null;

  const photos =
    part.start === 0 ? part.photos.filter(({ kind, veiled }) => kind !== 'video' && !veiled) : [];
  const source = { path: memorialPath(memorialId, 'album/pictures'), query: { stills: 'on' } };
  return (
    <>
      <button
        type="button"
        className="button-outline noscript:hidden"
        onClick={() => {
          allowWakeLock();
          setPlaying(true);
        }}
      >
        <Icon name="play" />
        Play slideshow
      </button>
      {playing && (
        <Slideshow
          pictures={{ photos, start: 0, total, source }}
          petName={petName}
          onClose={() => {
            setPlaying(false);
          }}
        />
      )}
    </>
  );
}
