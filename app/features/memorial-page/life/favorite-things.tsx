import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import {
  favoriteKinds,
  favoriteLabel,
  type FavoriteKind,
  type Favorites,
} from '~/features/memorials/life/favorites';
import { SectionHeading, type SectionEdit } from '~/features/memorials/section-heading';

const iconPaths: Record<FavoriteKind, string> = {
  toy: 'M16 4a12 12 0 100 24 12 12 0 000-24zM7 8c6 4 6 12 0 16M25 8c-6 4-6 12 0 16',
  treat: 'M11 13h10a4 4 0 117 3 4 4 0 11-7 3H11a4 4 0 11-7-3 4 4 0 117-3z',
  friend: 'M16 26C7 20 4.5 15.5 5.5 11.5 7 6.5 13.5 6 16 11c2.5-5 9-4.5 10.5.5C27.5 15.5 25 20 16 26z',
  place:
    'M3 24c5-6 10-6 15-2M13 26c5-7 11-7 16-3M16 8a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM16 3v1.5M8 7l1.3 1.2M24 7l-1.3 1.2',
};

export function FavoriteThings({ favorites, edit }: { favorites: Favorites; edit?: SectionEdit }): ReactNode {
  const kinds = favoriteKinds.filter((kind) => favorites[kind]);
  if (kinds.length === 0) return null;
  return (
    <section id="favorites" aria-labelledby="favorites-title" className="page-narrow page-section">
      <SectionHeading id="favorites-title" edit={edit}>
        {t({ message: 'Favorite Things', comment: 'The pet’s' })}
      </SectionHeading>
      <dl className="flex flex-wrap justify-center gap-3 sm:gap-4">
        {kinds.map((kind) => (
          <div key={kind} className="card relative w-full py-4 pe-5 ps-20 sm:w-[calc(50%-0.5rem)]">
            <dt className="text-sm text-soft">
              <svg
                viewBox="0 0 32 32"
                aria-hidden="true"
                className="absolute top-1/2 start-4 size-12 -translate-y-1/2 rounded-full bg-tint fill-none stroke-accent p-2"
                strokeWidth="1.6"
                strokeLinecap="round"
                strokeLinejoin="round"
              >
                <path d={iconPaths[kind]} />
              </svg>
              {favoriteLabel(kind)}
            </dt>
            <dd dir="auto" className="written font-serif text-lg leading-snug">
              {favorites[kind]}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
