import { plural, t } from '@lingui/core/macro';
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

/** What "Family and sharing" says about the wall. */
export function invitationWording(phase: Phase): Wording {
  return {
    living: {
      summaries: {
        family: t`Anyone with this link can add to the page without an account, and without waiting for your approval.`,
        'co-owner': plural(coOwnerLinkDays, {
          other:
            'A co-owner can edit the page and look after its stories, even while it is private. Each link works once, within # days.',
        }),
        helper: t`A friend can read waiting stories first, and approve or hide them, so that you never have to read an unkind one. They need no account.`,
      },
      beforeHelper: t`Stories now appear right away. Inviting a helper makes them wait for approval.`,
      idleHelper: t`Stories appear on this page right away, without waiting for anyone.`,
      approveFirst: t`Make new stories wait for approval`,
      nowWaiting: t`New stories now wait for approval.`,
      revokedAndWaiting: t`That link no longer works, and new stories now wait for approval.`,
    },
    memorial: {
      summaries: {
        family: t`Anyone with this link can add to the page without an account, and without waiting for your approval.`,
        'co-owner': plural(coOwnerLinkDays, {
          other:
            'A co-owner can edit the page and look after its memories, even while it is private. Each link works once, within # days.',
        }),
        helper: t`A friend can read waiting memories first, and approve or hide them, so that you never have to read an unkind one. They need no account.`,
      },
      beforeHelper: t`Memories now appear right away. Inviting a helper makes them wait for approval.`,
      idleHelper: t`Memories appear on this page right away, without waiting for anyone.`,
      approveFirst: t`Make new memories wait for approval`,
      nowWaiting: t`New memories now wait for approval.`,
      revokedAndWaiting: t`That link no longer works, and new memories now wait for approval.`,
    },
  }[phase];
}

export function invitationLabels(kind: InvitationKind): Record<'title' | 'makeLink' | 'newLink', string> {
  return {
    family: { title: t`Family and friends`, makeLink: t`Make a family link`, newLink: t`Your family link` },
    'co-owner': { title: t`Co-owners`, makeLink: t`Make a co-owner link`, newLink: t`Your co-owner link` },
    helper: {
      title: t({ message: 'A helper', comment: 'A friend who reads and approves what visitors write' }),
      makeLink: t`Make a helper link`,
      newLink: t`Your helper link`,
    },
  }[kind];
}
