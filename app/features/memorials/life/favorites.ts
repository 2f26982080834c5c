export const favoriteKinds = ['toy', 'treat', 'friend', 'place'] as const;

export type FavoriteKind = (typeof favoriteKinds)[number];
export type Favorites = Partial<Record<FavoriteKind, string>>;

export const favoriteLabels: Record<FavoriteKind, string> = {
  toy: 'Favorite toy',
  treat: 'Favorite treat',
  friend: 'Best friend',
  place: 'Favorite place',
};
