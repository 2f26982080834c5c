import { plural, t } from '@lingui/core/macro';
import type { AnyGrant } from '~/features/memorials/access/authorize.server';
import type { Phase } from '~/features/memorials/memorial';
import type { MemoryStatus } from './memories/memory';

interface Messages {
  noOfferings: string;
  manyOfferings: (wait: string) => string;
  noNames: string;
  offeringNotFound: string;
  manyMemories: (wait: string) => string;
  takenDown: string;
  pageDeleted: string;
  notYours: string;
  gone: string;
  alreadyDecided: Record<MemoryStatus, string>;
  notOnWall: string;
  goneBeforeReply: string;
  mayNotReply: string;
  tooManyReplies: (limit: number) => string;
}

function messages(phase: Phase): Messages {
  const byPhase: Record<Phase, Messages> = {
    living: {
      noOfferings: t`This page is not taking love just now.`,
      manyOfferings: (wait) => t`Thank you for so much love. You can send more in ${wait}.`,
      noNames: t`This page is not taking names on its hearts.`,
      offeringNotFound: t`We could not find your heart. Please send love first.`,
      manyMemories: (wait) =>
        t`Many stories have come from your network just now. Your words are still here. Please try again in ${wait}.`,
      takenDown: t`This story was taken down by the people who run this site, so it cannot be shared again.`,
      pageDeleted: t`This page was deleted or handed over while your story was on its way.`,
      notYours: t`A story can only be removed from the browser or account that wrote it.`,
      gone: t`This story is no longer here. Its writer or an owner may have removed it.`,
      alreadyDecided: {
        approved: t`Someone else has already approved this story, so it was left as it is.`,
        hidden: t`Someone else has already hidden this story, so it was left as it is.`,
        waiting: t`Someone else has put this story back to wait, so it was left as it is.`,
      },
      notOnWall: t`This story is not on the wall now.`,
      goneBeforeReply: t`This story is not on the wall now, so it cannot take a reply.`,
      mayNotReply: t`Only the family, and whoever wrote this story, can reply to it.`,
      tooManyReplies: (limit) =>
        plural(limit, {
          other: 'A story can have # replies. Please share these words as a story of your own.',
        }),
    },
    memorial: {
      noOfferings: t`This page is not taking candles or flowers.`,
      manyOfferings: (wait) => t`Thank you for so many candles and flowers. You can leave more in ${wait}.`,
      noNames: t`This page is not taking names on its candles and flowers.`,
      offeringNotFound: t`We could not find your candle or flower. Please leave one first.`,
      manyMemories: (wait) =>
        t`Many memories have come from your network just now. Your words are still here. Please try again in ${wait}.`,
      takenDown: t`This memory was taken down by the people who run this site, so it cannot be shared again.`,
      pageDeleted: t`This page was deleted or handed over while your memory was on its way.`,
      notYours: t`A memory can only be removed from the browser or account that wrote it.`,
      gone: t`This memory is no longer here. Its writer or an owner may have removed it.`,
      alreadyDecided: {
        approved: t`Someone else has already approved this memory, so it was left as it is.`,
        hidden: t`Someone else has already hidden this memory, so it was left as it is.`,
        waiting: t`Someone else has put this memory back to wait, so it was left as it is.`,
      },
      notOnWall: t`This memory is not on the wall now.`,
      goneBeforeReply: t`This memory is not on the wall now, so it cannot take a reply.`,
      mayNotReply: t`Only the family, and whoever wrote this memory, can reply to it.`,
      tooManyReplies: (limit) =>
        plural(limit, {
          other: 'A memory can have # replies. Please share these words as a memory of your own.',
        }),
    },
  };
  return byPhase[phase];
}

/** The refusals whose words depend on the page's phase. */
export function messagesFor({ memorial }: AnyGrant): Messages {
  return messages(memorial.phase);
}
