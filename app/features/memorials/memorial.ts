import type { AnimalKind } from './animal-kinds';
import type { GuestPosts, Privacy } from './privacy';
import type { Shows } from './shows';
import type { Theme } from './themes';

/** What a page shows about a pet. Samples and previews have this too. */
export interface Pet {
  name: string;
  species: string;
  birthDate: string | null;
  passingDate: string | null;
  tribute: string;
  theme: Theme;
}

export interface Memorial extends Pet {
  id: string;
  ownerId: string;
  privacy: Privacy;
  customUrl: string | null;
  guestPosts: GuestPosts;
  /** Null while `guestPosts` follows the privacy. */
  chosenGuestPosts: GuestPosts | null;
  shows: Shows;
  hasPassword: boolean;
  deletedAt: string | null;
  /** By an operator. */
  takenDown: boolean;
  /** Rises with each edit, so that a save from an older tab can be noticed. */
  revision: number;
  /** Changes with anything on its page but the counts. Random, so that a restore cannot bring one round again. */
  version: string;
  /** Null while it is a draft. */
  publishedAt: string | null;
}

export function petOf({ name, species, birthDate, passingDate, tribute, theme }: Pet): Pet {
  return { name, species, birthDate, passingDate, tribute, theme };
}

/** The address to share. The one with the id also works, and never changes. */
export function sharePath({ id, customUrl }: Pick<Memorial, 'id' | 'customUrl'>): string {
  return `/memorial/${customUrl ?? id}`;
}

export function sceneUrl(theme: Theme): string {
  return `/art/scene/${theme}.svg`;
}

export function portraitUrl(kind: AnimalKind, theme: Theme, format: 'svg' | 'jpg' = 'svg'): string {
  return `/art/portrait/${kind}/${theme}.${format}`;
}
