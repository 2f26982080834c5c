import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import { useRef, useState, type CSSProperties, type ReactNode } from 'react';
import { Icon } from '~/ui/icon';
import { motionUrl, type MediaItem } from '../media-item';
import { diagnosePlaybackError, type PlaybackErrorKind } from '../recording/players/playback-error';

function problems(): Record<PlaybackErrorKind, string> {
  return {
    connection: t`The movement did not load. Please try again in a moment.`,
    format: t`This browser cannot show the movement. It may play on a phone.`,
  };
}

/** Lies over a Live Photo, in a positioned parent that the photo fits. Nothing is fetched until it is played. */
export function LivePhotoMotion({ photo }: { photo: MediaItem }): ReactNode {
  const video = useRef<HTMLVideoElement>(null);
  const [state, setState] = useState<'still' | 'loading' | 'moving'>('still');
  const [problem, setProblem] = useState<PlaybackErrorKind | null>(null);
  const [box, setBox] = useState<CSSProperties>();

  function toggle(): void {
    const element = video.current;
    if (!element) return;
    if (state !== 'still') {
      element.pause();
      return;
    }
    setProblem(null);
    setState('loading');
    setBox(boxOver(photo, element.parentElement ?? element));
    if (element.error) element.load();
    element.currentTime = 0;
    // A failure also fires the element's `error` event, whose handler shows the message.
    element.play().catch(() => undefined);
  }

  function show({ currentTarget }: { currentTarget: HTMLVideoElement }): void {
    // A browser that lacks the video's codec may play only the sound, and report no error.
    if (currentTarget.videoWidth > 0) {
      setState('moving');
      return;
    }
    currentTarget.pause();
    setProblem('format');
  }

  return (
    <>
      <video
        ref={video}
        src={motionUrl(photo)}
        aria-hidden="true"
        playsInline
        preload="none"
        className={clsx(
          'pointer-events-none absolute top-1/2 left-1/2 max-w-none object-cover transition-opacity duration-500',
          state !== 'moving' && 'opacity-0',
        )}
        style={box}
        onPlaying={show}
        onPause={setState.bind(null, 'still')}
        onError={({ currentTarget }) => {
          setState('still');
          void diagnosePlaybackError(currentTarget).then(setProblem);
        }}
      />
      <div className="pointer-events-none absolute inset-x-3 bottom-3 grid justify-items-center gap-2">
        <p role="status" className="rounded-xl bg-card px-4 py-2 text-ink empty:sr-only">
          {problem && problems()[problem]}
        </p>
        <button
          type="button"
          className="pointer-events-auto inline-flex min-h-11 min-w-44 items-center justify-center gap-2 rounded-full bg-card px-5 font-semibold text-ink shadow-lift"
          onClick={toggle}
        >
          <Icon name={state === 'still' ? 'play' : 'pause'} />
          {{ still: t`Play Live Photo`, loading: t`Loading`, moving: t`Stop` }[state]}
        </button>
      </div>
    </>
  );
}

/** Covers the photo exactly. An owner's turn is in the photo's pixels, but not in the video's. */
function boxOver(
  { width, height, rotation = 0 }: MediaItem,
  { clientWidth, clientHeight }: Element,
): CSSProperties {
  const scale = Math.min(1, clientWidth / width, clientHeight / height);
  const [across, down] = rotation % 180 ? [height, width] : [width, height];
  return {
    width: across * scale,
    height: down * scale,
    transform: `translate(-50%, -50%) rotate(${rotation}deg)`,
  };
}
