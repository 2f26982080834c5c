import { useState, type ReactNode } from 'react';
import { href } from 'react-router';
import { allowWakeLock } from '~/lib/browser/wake-lock';
import { Icon } from '~/ui/icon';
import { lazyOverlay } from '~/ui/lazy-overlay';
import { useHydrated } from '~/ui/use-hydrated';
import type { AlbumProps } from '../album/album-grid';

const Slideshow = lazyOverlay(() => import('./slideshow'));

/** The slideshow leaves out veiled photos, and also videos, so that it never makes a sound. */
export function SlideshowButton({ memorialId, petName, part }: AlbumProps): ReactNode {
  const [playing, setPlaying] = useState(false);
  const hydrated = useHydrated();
  const total = part.stills - part.veiledStills;
  if (total < 2) return null;

  const photos =
    part.start === 0 ? part.photos.filter(({ kind, veiled }) => kind !== 'video' && !veiled) : [];
  const source = { path: href('/memorial/:id/album/pictures', { id: memorialId }), query: { stills: 'on' } };
  return (
    <>
      <button
        type="button"
        disabled={!hydrated}
        className="button-outline"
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
