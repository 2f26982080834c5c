import type { Mood } from './good-days';

/** Each is drawn in order, with an outline, in a square of 24. Shape and darkness tell them apart without color. */
export const moodDrawings: Record<Mood, { path: string; fill: string }[]> = {
  good: [
    { path: 'M12 6.8a5.2 5.2 0 100 10.4 5.2 5.2 0 000-10.4z', fill: '#f8cf6b' },
    {
      path: 'M12 1.6v2.3M12 20.1v2.3M1.6 12h2.3M20.1 12h2.3M4.6 4.6l1.7 1.7M17.7 17.7l1.7 1.7M4.6 19.4l1.7-1.7M17.7 6.3l1.7-1.7',
      fill: 'none',
    },
  ],
  mixed: [
    { path: 'M15.6 3.6a5.9 5.9 0 100 11.8 5.9 5.9 0 000-11.8z', fill: '#f8cf6b' },
    { path: 'M5.6 19.6a3.7 3.7 0 01-.5-7.4 5 5 0 019.7-.2h.4a3.8 3.8 0 010 7.6z', fill: '#ffffff' },
  ],
  hard: [
    { path: 'M6.6 15.6a4.1 4.1 0 01-.5-8.2 5.8 5.8 0 0111.2-.2 4.2 4.2 0 010 8.4z', fill: '#5f6c96' },
    { path: 'M8 18.6l-1 3M12.5 18.6l-1 3M17 18.6l-1 3', fill: 'none' },
  ],
};
