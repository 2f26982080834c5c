import { href } from 'react-router';
import type { Language } from '~/lib/language/languages';
import type { GuestPosts, Privacy } from './access/privacy';
import type { SectionVisibility } from './fields/section-visibility';
import type { AnimalKind } from './pets/animal-kinds';
import type { Gender } from './pets/gender';
import type { Phase } from './phase';
import type { Theme } from './themes';

export type { Phase };

/** What a page shows about a pet. Samples and previews have this too. */
export interface Pet {
  name: string;
  species: string;
  gender: Gender;
  phase: Phase;
  birthDate: string | null;
  passingDate: string | null;
  tribute: string;
  theme: Theme;
}

export interface Memorial extends Pet {
  id: string;
  ownerId: string;
  /** That of its prints, previews and film. Its page is in each visitor's own. */
  language: Language;
  privacy: Privacy;
  customUrl: string | null;
  guestPosts: GuestPosts;
  /** Null until the owner chooses. Until then, `guestPosts` is the default for the memorial's privacy. */
  chosenGuestPosts: GuestPosts | null;
  shows: SectionVisibility;
  hasPassword: boolean;
  /** It was a living pet's page, and an owner made it a memorial. */
  hadGoodbye: boolean;
  deletedAt: string | null;
  /** Whether an operator has taken it down. */
  takenDown: boolean;
  /** Incremented by each edit, so that a save from a stale tab can be detected. */
  revision: number;
  /**
   * Changes whenever anything on its page changes, except the counts. It is random, so that a restore cannot
   * lead to an earlier version being reused.
   */
  version: string;
  /** Rises when a picture or sound is removed, veiled or taken down. */
  mediaRemovals: number;
  /** Unlike `ownerId`, it stays the same when a guest signs up. */
  handoverCount: number;
  /** Null while it is a draft. */
  publishedAt: string | null;
}

export function petOf({ name, species, gender, phase, birthDate, passingDate, tribute, theme }: Pet): Pet {
  return { name, species, gender, phase, birthDate, passingDate, tribute, theme };
}

/** Whose words someone who is kept out gets. The goodbye does not change them, or a refusal would tell of a death. */
export function outwardPhase({ phase, hadGoodbye }: Memorial): Phase {
  return hadGoodbye ? 'living' : phase;
}

/** Whether search engines may index its files. */
export function hasIndexableFiles({ privacy, phase }: Pick<Memorial, 'privacy' | 'phase'>): boolean {
  return privacy === 'public' && phase === 'memorial';
}

/** The path to share. The path with the id also works, and never changes. */
export function sharePath({ id, customUrl }: Pick<Memorial, 'id' | 'customUrl'>): string {
  return href('/memorial/:id', { id: customUrl ?? id });
}

export function sceneUrl(theme: Theme): string {
  return `/art/scene/${theme}.svg`;
}

export function portraitUrl(kind: AnimalKind, theme: Theme, format: 'svg' | 'jpg' = 'svg'): string {
  return `/art/portrait/${kind}/${theme}.${format}`;
}
