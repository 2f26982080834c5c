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
export const dashboardWording: Record<Phase, Wording> = {
  living: {
    title: 'Your pages',
    startFirst: 'Create a page',
    startAnother: 'Start another page',
    list: 'Pages',
    waiting: 'Waiting stories',
    waitingIntro:
      'From all your pages, newest first. Visitors see a story once it is approved, and there is no hurry.',
    earlierWaiting: 'Earlier stories',
    activityIntro: 'What people have left on your pages. We keep no record of who looked.',
    noActivity: 'Love, photos and stories will appear here as people send them.',
  },
  memorial: {
    title: 'Your memorials',
    startFirst: 'Start Your Tribute',
    startAnother: 'Start another memorial',
    list: 'Memorials',
    waiting: 'Waiting memories',
    waitingIntro:
      'From all your memorials, newest first. Visitors see a memory once it is approved, and there is no hurry.',
    earlierWaiting: 'Earlier memories',
    activityIntro: 'What people have left on your memorials. We keep no record of who looked.',
    noActivity: 'Candles, flowers and memories will appear here as people leave them.',
  },
};
