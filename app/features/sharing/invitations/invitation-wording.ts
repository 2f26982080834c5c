import type { Phase } from '~/features/memorials/memorial';
import { coOwnerLinkDays, type InvitationKind } from './invitation';

interface Wording {
  summaries: Record<InvitationKind, string>;
  beforeHelper: string;
  idleHelper: string;
  approveFirst: string;
  nowWaiting: string;
  revokedAndWaiting: string;
}

const family =
  'Anyone with this link can add to the page without an account, and without waiting for your approval.';

/** What "Family and sharing" says about the wall. */
export const invitationWording: Record<Phase, Wording> = {
  living: {
    summaries: {
      family,
      'co-owner': `A co-owner can edit the page and look after its stories, even while it is private. Each link works once, within ${coOwnerLinkDays} days.`,
      helper:
        'A friend can read waiting stories first, and approve or hide them, so that you never have to read an unkind one. They need no account.',
    },
    beforeHelper: 'Stories now appear right away. Inviting a helper makes them wait for approval.',
    idleHelper: 'Stories appear on this page right away, without waiting for anyone.',
    approveFirst: 'Make new stories wait for approval',
    nowWaiting: 'New stories now wait for approval.',
    revokedAndWaiting: 'That link no longer works, and new stories now wait for approval.',
  },
  memorial: {
    summaries: {
      family,
      'co-owner': `A co-owner can edit the page and look after its memories, even while it is private. Each link works once, within ${coOwnerLinkDays} days.`,
      helper:
        'A friend can read waiting memories first, and approve or hide them, so that you never have to read an unkind one. They need no account.',
    },
    beforeHelper: 'Memories now appear right away. Inviting a helper makes them wait for approval.',
    idleHelper: 'Memories appear on this page right away, without waiting for anyone.',
    approveFirst: 'Make new memories wait for approval',
    nowWaiting: 'New memories now wait for approval.',
    revokedAndWaiting: 'That link no longer works, and new memories now wait for approval.',
  },
};
