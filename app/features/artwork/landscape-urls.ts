import type { AnimalKind } from '~/features/memorials/pets/animal-kinds';
import type { Theme } from '~/features/memorials/themes';

export function lightsUrl(theme: Theme): string {
  return `/art/lights/${theme}.svg`;
}

export function loveUrl(kind: AnimalKind, theme: Theme): string {
  return `/art/love/${kind}/${theme}.svg`;
}

export function closingUrl(theme: Theme): string {
  return `/art/closing/${theme}.svg`;
}
