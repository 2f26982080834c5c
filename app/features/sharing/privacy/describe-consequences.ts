import { t } from '@lingui/core/macro';
import {
  guestPostsAfterChange,
  defaultGuestPosts,
  type GuestPosts,
  type Privacy,
} from '~/features/memorials/access/privacy';
import type { Phase } from '~/features/memorials/memorial';
import type { Audience } from './audience';

function guestPostSentences(guestPosts: GuestPosts): string {
  return {
    open: t`What visitors write will appear right away.`,
    approve: t`What visitors write will wait for your approval.`,
    closed: t`Only the owners, and people with a family link, will be able to write.`,
  }[guestPosts];
}

function whatVisitorsSee(phase: Phase): string {
  return {
    living: t`Visitors will see your words, the album and the approved stories.`,
    memorial: t`Visitors will see your words, the album and the approved memories.`,
  }[phase];
}

function giverCanVisit(): string {
  return t`Whoever handed this page over may still have its permanent address, and could visit. To keep them out, first set a password under Family and sharing.`;
}

function wallShowsMore(): string {
  return t`The practice’s wall, which this page has joined, will show its main photo and link to it.`;
}

/** What follows from choosing this privacy, a sentence each. */
export function describeConsequences(privacy: Privacy, audience: Audience): string[] {
  const { privacy: from, chosenGuestPosts, hasPassword } = audience;
  if (privacy === 'private') {
    return [
      ...(from ? [t`Everyone else will be shut out, even with a family or helper link.`] : []),
      t`What you write on the wall will stay with the owners, even if you share the page later.`,
    ];
  }

  const chosen = guestPostsAfterChange(from ?? privacy, privacy, chosenGuestPosts);
  const lines = [
    from ? whatVisitorsSee(audience.phase) : t`Visitors will see your words and photos.`,
    guestPostSentences(chosen ?? defaultGuestPosts[privacy]),
  ];
  if (privacy === 'public' && audience.hasJoinedPracticeWall && audience.phase === 'memorial')
    lines.push(wallShowsMore());
  if (!hasPassword)
    return privacy === 'unlisted' && audience.wasHandedOver ? [giverCanVisit(), ...lines] : lines;
  return [
    ...lines,
    privacy === 'public'
      ? t`No one will be asked for the page’s password. It is kept, and applies again if you make the page unlisted.`
      : t`Visitors will be asked for the password that this page had before. You can change or remove it under Family and sharing.`,
  ];
}
