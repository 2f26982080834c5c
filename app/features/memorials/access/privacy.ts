export const privacies = ['public', 'unlisted', 'private'] as const;
export type Privacy = (typeof privacies)[number];

export const privacyDetails = {
  public: {
    label: 'Public',
    icon: 'globe',
    summary: 'Anyone can visit. It can be found in the gallery and by search engines.',
  },
  unlisted: {
    label: 'Unlisted',
    icon: 'link',
    summary: 'Only people with the link can visit. It stays out of the gallery and search engines.',
  },
  private: {
    label: 'Private',
    icon: 'lock',
    summary: 'Only you, and any co-owner you invite, can see it.',
  },
} as const satisfies Record<Privacy, object>;

export const guestPostChoices = ['open', 'approve', 'closed'] as const;
export type GuestPosts = (typeof guestPostChoices)[number];

export const guestPostDetails: Record<GuestPosts, { label: string; summary: string }> = {
  open: { label: 'Open', summary: 'Memories appear right away, unless they look like spam.' },
  approve: { label: 'Approve first', summary: 'Memories wait until you or a helper have read them.' },
  closed: { label: 'Closed', summary: 'Only the owners, and people with a family link, can write.' },
};

/** The default for each privacy, which applies until the owner chooses. */
export const defaultGuestPosts: Record<Privacy, GuestPosts> = {
  public: 'approve',
  unlisted: 'open',
  private: 'closed',
};

export function isPrivacy(value: unknown): value is Privacy {
  return privacies.includes(value as Privacy);
}
