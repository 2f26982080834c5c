import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { formatDuration } from '~/features/media/recording/recording';
import { Icon, type IconName } from '~/ui/icon';
import { useHydrated } from '~/ui/use-hydrated';

interface Props {
  time: number;
  duration: number;
  hasStarted: boolean;
  isPlaying: boolean;
  isMuted: boolean;
  isFullScreen: boolean;
  onPlayOrPause: () => void;
  onSeek: (time: number) => void;
  onMute: (isMuted: boolean) => void;
  onFullScreen: (isFullScreen: boolean) => void;
}

/** One wide button until the film has begun. That button stays as the first control, and so keeps the focus. */
export function FilmControls(props: Props): ReactNode {
  const { time, duration, hasStarted, isPlaying, isMuted, isFullScreen } = props;
  const hydrated = useHydrated();
  const playLabel = isPlaying ? t`Pause film` : t`Play film`;
  const [now, length] = [formatDuration(Math.floor(time) * 1000), formatDuration(duration * 1000)];
  return (
    <div className="film-controls flex h-14 items-center gap-1">
      <button
        type="button"
        disabled={!hydrated}
        aria-label={hasStarted ? playLabel : undefined}
        onClick={props.onPlayOrPause}
        className={clsx(
          hasStarted
            ? 'grid size-12 shrink-0 place-items-center rounded-full bg-accent text-on-accent'
            : 'button w-full',
        )}
      >
        <Icon name={isPlaying ? 'pause' : 'play'} className="size-6" />
        {!hasStarted && <span>{t`Play film`}</span>}
      </button>
      {hasStarted && (
        <>
          <input
            type="range"
            aria-label={t({
              message: 'Place in the film',
              comment: 'Noun: names the slider that shows how far the film has played',
            })}
            aria-valuetext={t({ message: `${now} of ${length}`, comment: 'Two times, such as 0:12 of 1:00' })}
            max={Math.ceil(duration)}
            value={time >= duration ? Math.ceil(duration) : Math.floor(time)}
            onChange={(event) => props.onSeek(Math.min(duration, Number(event.target.value)))}
            className="mx-2 h-11 w-0 grow accent-accent"
          />
          <span key={now} className="text-sm tabular-nums">
            {now}
          </span>
          <Toggle
            icon={isMuted ? 'muted' : 'sound'}
            label={isMuted ? t`Turn the sound on` : t`Turn the sound off`}
            onClick={() => props.onMute(!isMuted)}
          />
          <Toggle
            icon={isFullScreen ? 'close' : 'expand'}
            label={isFullScreen ? t`Leave full screen` : t`Full screen`}
            onClick={() => props.onFullScreen(!isFullScreen)}
          />
        </>
      )}
    </div>
  );
}

function Toggle({ icon, label, onClick }: { icon: IconName; label: string; onClick: () => void }): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      onClick={onClick}
      className="grid size-11 shrink-0 place-items-center rounded-full"
    >
      <Icon name={icon} className="size-6" />
    </button>
  );
}
