import type { Reach, Privacy, GuestPosts } from '~/features/memorials/access/privacy';
import { textOf } from '~/lib/form';

/** What the privacy control needs in order to say who will see what. */
export interface Audience extends Reach {
  /** Null for a draft. */
  privacy: Privacy | null;
  chosenGuestPosts: GuestPosts | null;
  /** Its giver has seen the URL with its id, which never changes. */
  wasHandedOver: boolean;
  /** A custom URL that leads to the page, its present one if it has one. */
  liveUrl: string | null;
  hasJoinedPracticeWall: boolean;
  /** On a private page, the memories that are kept for the owners. `newest` is the time of the latest. */
  ownersOnly: { count: number; newest: string } | null;
}

/** The further choices that the privacy control sends with a privacy. */
export interface PrivacyOptions {
  retireOldLinks: boolean;
  /** Memories that were kept for the owners are shown if they were written by this time. */
  showMemoriesUntil: string | null;
}

export function readPrivacyOptions(form: FormData, privacy: string): PrivacyOptions {
  return {
    retireOldLinks: privacy === 'unlisted' && form.has('retireOldLinks'),
    showMemoriesUntil: /^[\dT:.Z-]{24}$/.exec(textOf(form, `showMemories.${privacy}`))?.[0] ?? null,
  };
}
