import { t } from '@lingui/core/macro';
import type { Phase } from '~/features/memorials/memorial';
import type { Destination, Readers } from './copy';

export const destinationWording = (): Record<
  Phase,
  Record<Destination, { label: string; detail: string }>
> => ({
  memorial: {
    story: { label: t`The story`, detail: t`Added after what the story already says.` },
    wall: { label: t`The wall`, detail: t`As a memory, with your name. Up to 2,000 characters.` },
    tribute: {
      label: t`The tribute`,
      detail: t`Added after the words at the top of the page, if both fit in 1,000 characters.`,
    },
  },
  living: {
    story: { label: t`The story`, detail: t`Added after what the story already says.` },
    wall: {
      label: t`The wall`,
      detail: t`Among everyone’s stories, with your name. Up to 2,000 characters.`,
    },
    tribute: {
      label: t`The top of the page`,
      detail: t`Added after the words that are there, if both fit in 1,000 characters.`,
    },
  },
});

const readersNow = (): Record<Readers, string> => ({
  private: t`The page is private, so only its owner and any co-owners will see these words.`,
  password: t`Everyone who has the page’s link and its password will see these words.`,
  unlisted: t`The page is unlisted, so everyone who has its link will see these words.`,
  public: t`The page is public, so anyone on the internet can see these words.`,
});

const readersLater = (): Record<Readers, string | null> => ({
  private: t`If the page is later made unlisted or public, its visitors will see them too.`,
  password: t`If the password is later removed, or the page is made public, more people will see them.`,
  unlisted: t`If the page is later made public, anyone will be able to see them.`,
  public: null,
});

const beyondThePage = (): Record<Destination, string> => ({
  story: t`Like the rest of the story, they can be in keepsakes and copies of the page.`,
  tribute: t`They can also be in keepsakes, in copies of the page and in the preview of its link.`,
  wall: t`They can also be in keepsakes, in copies of the page and in email to those who get its news.`,
});

/** Who will see the words, now and later, a sentence each. */
export function describeReaders(readers: Readers, to: Destination): string[] {
  const later =
    readers === 'private' && to === 'wall'
      ? t`If the page is later shared, they stay with the owners, until one of them chooses to show them.`
      : readersLater()[readers];
  return [readersNow()[readers], ...(later ? [later] : []), beyondThePage()[to]];
}

const copiedToStory = (): string => t`You copied some of this letter to the story.`;
const copiedToWall = (): string => t`You copied some of this letter to the wall.`;

export const copiedWording = (): Record<Phase, Record<Destination, string>> => ({
  memorial: {
    story: copiedToStory(),
    wall: copiedToWall(),
    tribute: t`You copied some of this letter to the tribute.`,
  },
  living: {
    story: copiedToStory(),
    wall: copiedToWall(),
    tribute: t`You copied some of this letter to the top of the page.`,
  },
});
