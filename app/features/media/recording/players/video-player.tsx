import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useHydrated } from '~/ui/use-hydrated';
import { HelpLink } from '~/ui/help-link';
import { Veil } from '../../gentle-mode/veil';
import { photoUrl, type MediaItem } from '../../media-item';
import { PlaybackError, diagnosePlaybackError, type PlaybackErrorKind } from './playback-error';
import { VideoTile } from './video-tile';

interface Props {
  item: MediaItem;
  label?: string;
  /** False pauses the video, for example when its slide is no longer the current one. */
  active?: boolean;
  className?: string;
}

/** As large as fits its container's width and the screen's height. Nothing is fetched until it is played. */
export function VideoPlayer(props: Props): ReactNode {
  return <Player key={props.item.recording?.url ?? props.item.id} {...props} />;
}

function Player({ item, label, active = true, className }: Props): ReactNode {
  const video = useRef<HTMLVideoElement>(null);
  const [started, setStarted] = useState(false);
  const [errorKind, setErrorKind] = useState<PlaybackErrorKind | null>(null);
  const hydrated = useHydrated();
  const { recording, width, height } = item;
  const name = label ?? (item.caption?.trim() ? item.caption : t`Video`);
  const covered = hydrated && !started;

  useEffect(() => {
    if (!active) video.current?.pause();
  }, [active]);

  function checkPicture({ currentTarget }: { currentTarget: HTMLVideoElement }): void {
    // A browser that lacks the video's codec may play only the sound, and report no error.
    if (currentTarget.videoWidth > 0) return;
    currentTarget.pause();
    setErrorKind('format');
  }

  if (errorKind ?? !recording?.url) {
    return (
      <div className={clsx('mx-auto grid w-full max-w-[min(28rem,100vw-7rem)] grid-cols-1 gap-3', className)}>
        {recording?.hasPoster && (
          <div className="relative mx-auto">
            <Veil item={item} label={t`Video`} className="rounded-2xl" />
            <img src={photoUrl(item)} alt={name} className="max-h-[45dvh] rounded-2xl" />
          </div>
        )}
        <PlaybackError item={item} errorKind={errorKind} onRetry={setErrorKind.bind(null, null)} />
        <HelpLink
          topic="video"
          className="rounded-xl bg-card px-4 text-center"
        >{t`Help with a video that will not play`}</HelpLink>
      </div>
    );
  }

  return (
    <div
      className={clsx(
        'relative mx-auto max-h-full max-w-full overflow-hidden rounded-2xl bg-black',
        className,
      )}
      style={{ aspectRatio: `${width} / ${height}`, width: `calc(78vh * ${width / height})` }}
    >
      <Veil item={item} label={t`Video`} />
      <video
        ref={video}
        src={recording.url}
        poster={recording.hasPoster ? photoUrl(item) : undefined}
        aria-label={name}
        controls={!covered}
        playsInline
        preload="none"
        className="absolute inset-0 size-full"
        onPlay={setStarted.bind(null, true)}
        onLoadedData={checkPicture}
        onError={({ currentTarget }) => void diagnosePlaybackError(currentTarget).then(setErrorKind)}
      />
      {covered && (
        <button
          type="button"
          aria-label={t`Play: ${{ title: name }}`}
          className="absolute inset-0 size-full -outline-offset-4"
          onClick={() => {
            const element = video.current;
            if (!element) return;
            element.controls = true;
            element.focus();
            // A failure also fires the element's `error` event, whose handler shows the message.
            element.play().catch(() => undefined);
          }}
        >
          <VideoTile item={item} sizes="100vw" />
        </button>
      )}
    </div>
  );
}
