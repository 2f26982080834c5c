import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Icon } from '~/ui/icon';
import { moodLabels, moods, type Mood } from '../good-days';
import { noMood } from '../saving/day-change';
import { MoodMark } from './mood-mark';

interface Props {
  chosen: Mood | null;
  /** Goes beside Clear. */
  status: ReactNode;
  onChoose: (mood: Mood | null) => void;
}

/** Without scripts, each sends the day's form. A second tap on the chosen one leaves it chosen. */
export function MoodButtons({ chosen, status, onChoose }: Props): ReactNode {
  const choose = (mood: Mood | null) => (event: { preventDefault: () => void }) => {
    event.preventDefault();
    onChoose(mood);
  };
  return (
    <div>
      <div
        role="group"
        aria-labelledby="day-title"
        data-repeatable
        className="grid grid-cols-3 gap-2 sm:gap-3"
      >
        {moods.map((mood) => (
          <button
            key={mood}
            name="mood"
            value={mood}
            aria-pressed={mood === chosen}
            onClick={choose(mood)}
            className={clsx(
              'relative grid touch-manipulation justify-items-center gap-1 rounded-2xl border pt-4 pb-2.5 font-serif text-lg transition-colors',
              mood === chosen
                ? 'border-accent bg-tint ring-2 ring-accent'
                : 'border-field bg-paper hover:bg-tint',
            )}
          >
            <MoodMark mood={mood} className="size-12 [stroke-width:0.9]" />
            <span>{moodLabels()[mood]}</span>
            {mood === chosen && (
              <Icon
                name="check"
                className="absolute end-1.5 top-1.5 size-5 rounded-full bg-accent p-0.5 text-on-accent"
              />
            )}
          </button>
        ))}
      </div>
      <div className="flex min-h-11 items-center justify-between gap-3">
        {status}
        {chosen && (
          <button name="mood" value={noMood} onClick={choose(null)} className="link-faint justify-end">
            {t({ message: 'Clear', comment: 'Verb: takes the mark off a day' })}
          </button>
        )}
      </div>
    </div>
  );
}
