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

export function isTheme(value: unknown): value is Theme {
  return themes.includes(value as Theme);
}
