import { ph, t } from '@lingui/core/macro';
import clsx from 'clsx';
import { useRef, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import { arrowStep, rightwardStep } from '~/lib/language/reading-order';
import { Icon } from '~/ui/icon';
import { useHydrated } from '~/ui/use-hydrated';
import { formatDuration } from '../recording';
import { usePlayback } from './use-playback';

interface Props {
  url: string;
  durationMs: number;
  /** What screen readers call it. */
  name: string;
  onError?: (audio: HTMLAudioElement) => void;
}

/** The height of each bar. They are an ornament, and do not follow the sound. */
const bars = Array.from('358a6d9e7b5c8f6a4b7d9c5e8a6b4853', (digit) => parseInt(digit, 16));

const keySteps: Record<string, number | undefined> = {
  ArrowDown: -1,
  ArrowUp: 1,
};

/**
 * One line with a play button, a slider and the time. Nothing is fetched until it is used. Without scripts it is the
 * browser's own player, at the same height.
 */
export function SoundPlayer({ url, durationMs, name, onError }: Props): ReactNode {
  const audio = useRef<HTMLAudioElement>(null);
  const { isPlaying, isWaiting, seconds, toggle, seek, events } = usePlayback(audio);
  const grabbedAt = useRef(0);
  const hydrated = useHydrated();
  const length = durationMs / 1000;
  const [elapsed, total] = [formatDuration(seconds * 1000), formatDuration(Math.max(durationMs, 1000))];

  function step(event: KeyboardEvent): void {
    const direction = keySteps[event.key] ?? arrowStep(event.key);
    if (!direction || event.altKey || event.metaKey) return;
    event.preventDefault();
    seek(Math.min(length, Math.max(0, seconds + direction * Math.min(5, length / 5))));
  }

  function point({ clientX, currentTarget }: MouseEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const fromMiddle = ((clientX - left) / width - 0.5) * rightwardStep();
    seek(length * Math.min(1, Math.max(0, 0.5 + fromMiddle)));
  }

  function drag(event: MouseEvent): void {
    // A finger that has barely moved sideways may be about to scroll the page.
    if (event.buttons !== 1 || Math.abs(event.clientX - grabbedAt.current) < 10) return;
    grabbedAt.current = Infinity;
    point(event);
  }

  return (
    <div className="flex h-12 items-center gap-3 print:hidden">
      <audio
        {...events}
        ref={audio}
        src={url}
        aria-label={name}
        controls={!hydrated}
        preload="none"
        className={hydrated ? 'hidden' : 'size-full'}
        onError={({ currentTarget }) => onError?.(currentTarget)}
      />
      {hydrated && (
        <>
          <button
            type="button"
            aria-label={isPlaying ? t`Pause: ${{ title: name }}` : t`Play: ${{ title: name }}`}
            className={clsx('button size-12 shrink-0 rounded-full p-0', isWaiting && 'animate-pulse')}
            onClick={toggle}
          >
            <Icon
              name={isPlaying ? 'pause' : 'play'}
              className={clsx('size-6 fill-current', isPlaying && 'stroke-3')}
            />
          </button>
          {/* An iPhone moves a slider only by its thumb, so the bars take the pointer, and the slider the rest. */}
          <div
            onPointerDown={({ clientX }) => {
              grabbedAt.current = clientX;
            }}
            onPointerMove={drag}
            onClick={(event) => {
              if (!(event.target instanceof HTMLInputElement)) point(event);
            }}
            className="relative flex h-11 min-w-0 flex-1 cursor-pointer touch-pan-y select-none items-center justify-between rounded-lg outline-offset-2 outline-accent focus-inside:outline-3"
          >
            {bars.map((height, index) => (
              <span
                key={index}
                className={clsx(
                  'w-[1.9%] max-w-1.5 rounded-full bg-accent forced-colors:border',
                  index / bars.length >= seconds / length && 'opacity-35',
                )}
                style={{ blockSize: 4 + height * 2 }}
              />
            ))}
            <input
              type="range"
              aria-label={t`Position: ${{ title: name }}`}
              aria-valuetext={t({
                message: `${elapsed} of ${ph({ duration: total })}`,
                comment: 'Time played, as in 0:04 of 1:30',
              })}
              max={length}
              step="any"
              value={seconds}
              className="absolute inset-0 pointer-events-none size-full opacity-0"
              onChange={({ target }) => {
                seek(target.valueAsNumber);
              }}
              onKeyDown={step}
            />
          </div>
          <span translate="no" className="min-w-9 text-end text-sm text-soft tabular-nums">
            {isPlaying || seconds > 0 ? elapsed : total}
          </span>
        </>
      )}
    </div>
  );
}
