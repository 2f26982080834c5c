export const favoriteLabels = {
  toy: 'Favorite toy',
  treat: 'Favorite treat',
  friend: 'Best friend',
  place: 'Favorite place',
} as const;

export type Favorites = Partial<Record<keyof typeof favoriteLabels, string>>;
