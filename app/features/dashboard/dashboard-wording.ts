import { t } from '@lingui/core/macro';
import type { Phase } from '~/features/memorials/memorial';

interface Wording {
  title: string;
  startFirst: string;
  startAnother: string;
  list: string;
  waiting: string;
  waitingIntro: string;
  earlierWaiting: string;
  activityIntro: string;
  noActivity: string;
}

/** What the dashboard says about all of an account's pages together. */
export function dashboardWording(phase: Phase): Wording {
  return {
    living: {
      title: t`Your pages`,
      startFirst: t`Create a page`,
      startAnother: t`Start another page`,
      list: t`Pages`,
      waiting: t`Waiting stories`,
      waitingIntro: t`From all your pages, newest first. Visitors see a story once it is approved, and there is no hurry.`,
      earlierWaiting: t`Earlier stories`,
      activityIntro: t`What people have left on your pages. We keep no record of who looked.`,
      noActivity: t`Love, photos and stories will appear here as people send them.`,
    },
    memorial: {
      title: t`Your memorials`,
      startFirst: t`Start Your Tribute`,
      startAnother: t`Start another memorial`,
      list: t`Memorials`,
      waiting: t`Waiting memories`,
      waitingIntro: t`From all your memorials, newest first. Visitors see a memory once it is approved, and there is no hurry.`,
      earlierWaiting: t`Earlier memories`,
      activityIntro: t`What people have left on your memorials. We keep no record of who looked.`,
      noActivity: t`Candles, flowers and memories will appear here as people leave them.`,
    },
  }[phase];
}
