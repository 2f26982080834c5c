export const privacies = ['public', 'unlisted', 'private'] as const;
export type Privacy = (typeof privacies)[number];

export const privacyDetails = {
  public: {
    label: 'Public',
    icon: 'globe',
    summary: 'Anyone can visit, and search engines can find it.',
  },
  unlisted: {
    label: 'Unlisted',
    icon: 'link',
    summary: 'Only people with the link can visit. Search engines are told to stay away.',
  },
  private: {
    label: 'Private',
    icon: 'lock',
    summary: 'Only you can see it. No one else can visit or add to it.',
  },
} as const satisfies Record<Privacy, object>;

export type GuestPosts = 'open' | 'approve' | 'closed';

/** What applies until the owner chooses. */
export const usualGuestPosts: Record<Privacy, GuestPosts> = {
  public: 'approve',
  unlisted: 'open',
  private: 'closed',
};

export function isPrivacy(value: unknown): value is Privacy {
  return privacies.includes(value as Privacy);
}
