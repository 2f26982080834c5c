import type { ReactNode } from 'react';
import { heartPath } from '~/features/artwork/shapes/heart';
import { heartPlaces } from './heart-places';

/** The meadow, with a heart in its tree for each time that love was sent. */
export function LoveTree({ count, src }: { count: number; src: string }): ReactNode {
  return (
    <div className="love-view">
      <img src={src} alt="" loading={src.startsWith('/') ? 'lazy' : 'eager'} />
      <svg viewBox="-1000 0 2000 520" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
        {heartPlaces.slice(0, count).map((place) => (
          <path key={place} d={heartPath} transform={place} />
        ))}
      </svg>
    </div>
  );
}
