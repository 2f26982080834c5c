export const themes = [
  'lavender',
  'blue',
  'floral',
  'sky',
  'beige',
  'night',
  'gray',
  'sunset',
  'forest',
  'classic',
] as const;

export type Theme = (typeof themes)[number];

export const defaultTheme: Theme = 'lavender';

export const themeDetails: Record<Theme, { label: string; scene: string }> = {
  lavender: { label: 'Lavender', scene: 'Lavender fields at dusk' },
  blue: { label: 'Blue', scene: 'A still lake below the mountains' },
  floral: { label: 'Floral', scene: 'A meadow in blossom' },
  sky: { label: 'Sky', scene: 'High clouds and a faint rainbow' },
  beige: { label: 'Beige', scene: 'Dunes and sea grass' },
  night: { label: 'Night', scene: 'A full moon and stars' },
  gray: { label: 'Gray', scene: 'Birches in the morning mist' },
  sunset: { label: 'Sunset', scene: 'The last light on the hills' },
  forest: { label: 'Forest', scene: 'A clearing among the pines' },
  classic: { label: 'Classic', scene: 'An old oak by the garden gate' },
};

export function isTheme(value: unknown): value is Theme {
  return themes.includes(value as Theme);
}
