import type { ReactNode } from 'react';
import type { Mood } from '../good-days';
import { moodDrawings } from '../mood-drawings';

/** With no mood it is a dot, for a day that has only a note or ticks. */
export function MoodMark({ mood, className }: { mood: Mood | null; className: string }): ReactNode {
  return (
    <svg
      viewBox="0 0 24 24"
      aria-hidden="true"
      className={`shrink-0 text-ink ${className}`}
      stroke="currentColor"
      strokeWidth="1.25"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      {mood ? (
        moodDrawings[mood].map(({ path, fill }) => <path key={path} d={path} fill={fill} />)
      ) : (
        <circle cx="12" cy="12" r="2" fill="currentColor" />
      )}
    </svg>
  );
}
