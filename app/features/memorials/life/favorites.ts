import { t } from '@lingui/core/macro';

export const favoriteKinds = ['toy', 'treat', 'friend', 'place'] as const;

export type FavoriteKind = (typeof favoriteKinds)[number];
export type Favorites = Partial<Record<FavoriteKind, string>>;

export function favoriteLabel(kind: FavoriteKind): string {
  return {
    toy: t`Favorite toy`,
    treat: t({ message: 'Favorite treat', comment: 'Something that the pet eats' }),
    friend: t({ message: 'Best friend', comment: 'The pet’s: a person or an animal' }),
    place: t`Favorite place`,
  }[kind];
}
