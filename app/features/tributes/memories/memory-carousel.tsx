import { t } from '@lingui/core/macro';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { truncate } from '~/lib/text';
import { Icon } from '~/ui/icon';
import { useHydrated } from '~/ui/use-hydrated';
import { useReducedMotion } from '~/ui/use-reduced-motion';
import { newestFirst, type Memory } from './memory';
import type { WallWords } from './wall-words';

const autoAdvanceMs = 8000;

/** `memories` are oldest first. */
export function MemoryCarousel({
  words,
  memories,
}: {
  words: WallWords['carousel'];
  memories: Memory[];
}): ReactNode {
  // Tracks the memory itself, because its index changes as new memories arrive.
  const [current, setCurrent] = useState(memories[0]);
  const [pausedByUser, setPausedByUser] = useState<boolean>();
  const reducedMotion = useReducedMotion();
  const hydrated = useHydrated();
  const paused = pausedByUser ?? reducedMotion;

  const index = Math.max(
    0,
    memories.findIndex((other) => !current || other.id === current.id || newestFirst(other, current) < 0),
  );
  const memory = memories[index];
  if (memory && memory.id !== current?.id) setCurrent(memory);

  const move = (by: number): void => {
    setCurrent(memories.at((index + by) % memories.length));
  };
  const advance = useEffectEvent(() => {
    move(1);
  });
  const pauseAndMove = (by: number): void => {
    setPausedByUser(true);
    move(by);
  };

  useEffect(() => {
    if (paused) return;
    const timer = setInterval(() => {
      advance();
    }, autoAdvanceMs);
    return () => {
      clearInterval(timer);
    };
  }, [paused]);

  return (
    <div
      role="group"
      aria-roledescription={t({
        message: 'carousel',
        comment: 'What a screen reader calls a slideshow of memories',
      })}
      aria-label={words.label}
      className="rounded-card bg-tint px-5 pt-5 pb-2 text-center sm:px-12 print:hidden"
    >
      {/* A fixed height, so that the form below does not move while someone writes in it. */}
      <div aria-live={paused ? 'polite' : 'off'} className="flex h-46 items-center justify-center sm:h-38">
        {memory && (
          <figure key={memory.id} className="min-w-0 animate-appear">
            <blockquote
              dir="auto"
              className="line-clamp-4 font-serif text-lg wrap-anywhere sm:line-clamp-3 sm:text-xl"
            >
              {t`“${{ text: truncate(memory.text, 200) }}”`}
            </blockquote>
            <figcaption className="mt-2 truncate text-soft">{`— ${memory.name}`}</figcaption>
          </figure>
        )}
      </div>
      <div
        data-repeatable
        className={`flex items-center justify-center gap-1 ${hydrated ? '' : 'invisible'}`}
      >
        <button
          type="button"
          className="button-quiet"
          aria-label={words.previous}
          onClick={pauseAndMove.bind(null, -1)}
        >
          <Icon name="left" />
        </button>
        <button
          type="button"
          className="button-quiet min-w-28"
          onClick={() => {
            setPausedByUser(!paused);
          }}
        >
          <Icon name={paused ? 'play' : 'pause'} />
          <span key={String(paused)}>
            {paused
              ? t({
                  message: 'Play',
                  context: 'carousel',
                  comment: 'On a button: show the memories one after another',
                })
              : t`Pause`}
          </span>
        </button>
        <button
          type="button"
          className="button-quiet"
          aria-label={words.next}
          onClick={pauseAndMove.bind(null, 1)}
        >
          <Icon name="right" />
        </button>
      </div>
    </div>
  );
}
