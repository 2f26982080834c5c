import { t } from '@lingui/core/macro';
import type { Phase } from '../phase';

/** From the widest audience to the narrowest. */
export const privacies = ['public', 'unlisted', 'private'] as const;
export type Privacy = (typeof privacies)[number];

export function privacyDetails(privacy: Privacy): {
  label: string;
  icon: 'globe' | 'link' | 'lock';
  summary: string;
} {
  const details = {
    public: {
      label: t({ message: 'Public', comment: 'Who can see a page' }),
      icon: 'globe',
      summary: t`Anyone can visit. It can be found in the gallery and by search engines.`,
    },
    unlisted: {
      label: t({ message: 'Unlisted', comment: 'Who can see a page: only people with its link' }),
      icon: 'link',
      summary: t`Only people with the link can visit. It stays out of the gallery and search engines.`,
    },
    private: {
      label: t({ message: 'Private', comment: 'Who can see a page' }),
      icon: 'lock',
      summary: t`Only you, and any co-owner you invite, can see it.`,
    },
  } as const;
  return details[privacy];
}

export const guestPostChoices = ['open', 'approve', 'closed'] as const;
export type GuestPosts = (typeof guestPostChoices)[number];

/** The default for each privacy, which applies until the owner chooses. */
export const defaultGuestPosts: Record<Privacy, GuestPosts> = {
  public: 'approve',
  unlisted: 'open',
  private: 'closed',
};

/**
 * The owner's choice for guests' memories after a change of privacy. Only a page that starts as unlisted is open
 * by default, so a change never loosens the rule.
 */
export function guestPostsAfterChange(
  from: Privacy,
  to: Privacy,
  chosen: GuestPosts | null,
): GuestPosts | null {
  return chosen ?? (to === 'unlisted' && from !== to ? 'approve' : null);
}

export function isWider(privacy: Privacy, than: Privacy): boolean {
  return privacies.indexOf(privacy) < privacies.indexOf(than);
}

/** A form that was opened before the goodbye promised that Public does not do this. */
export function wouldEnterGallery(saved: { phase: Phase; privacy: Privacy }, privacy: string): boolean {
  return saved.phase === 'memorial' && saved.privacy !== 'public' && privacy === 'public';
}

/** What decides who reaches a page, besides its privacy. */
export interface Reach {
  /** A living pet's page is never listed or indexed. */
  phase: Phase;
  hasPassword: boolean;
  /** Why it would be left out of the gallery if it were public, or null if it would be listed. */
  holdBack: 'guest' | 'unconfirmed' | null;
}

export function describePrivacy(privacy: Privacy, { phase, hasPassword, holdBack }: Reach): string {
  if (privacy === 'public' && phase === 'living')
    return t`Anyone can visit, with no password. A living pet’s page stays out of the gallery and search engines.`;
  if (privacy === 'unlisted' && hasPassword) return t`Only people with the link and the password can visit.`;
  if (privacy !== 'public' || !holdBack) return privacyDetails(privacy).summary;
  return holdBack === 'guest'
    ? t`Anyone can visit. It will appear in the gallery once it belongs to an account.`
    : t`Anyone can visit, and search engines can find it. It will appear in the gallery once its owner's email address is confirmed.`;
}

export function isPrivacy(value: unknown): value is Privacy {
  return privacies.includes(value as Privacy);
}
