import { t } from '@lingui/core/macro';
import { useCallback, type ReactNode } from 'react';
import type { RecordingKind } from '~/features/media/recording/recording-limits';
import { second } from '~/lib/dates/time';

export function Playback({
  kind,
  title,
  url,
  isPlayable,
  onUnplayable,
  onDuration,
}: {
  kind: RecordingKind;
  title: string;
  url: string;
  isPlayable: boolean;
  onUnplayable: () => void;
  onDuration: (durationMs: number) => void;
}): ReactNode {
  if (!isPlayable)
    return (
      <p>
        {t`This browser cannot play that file, but it may still work on the page. We check it when it arrives.`}
      </p>
    );
  const Player = kind;
  return (
    <Player
      src={url}
      controls
      playsInline
      preload="metadata"
      aria-label={title}
      className={kind === 'audio' ? 'h-12 w-full' : 'max-h-72 w-full rounded-xl bg-black'}
      onError={onUnplayable}
      onLoadedMetadata={({ currentTarget: { duration } }) => {
        // What a browser has just recorded may not say how long it is.
        if (Number.isFinite(duration)) onDuration(duration * second);
      }}
    />
  );
}

/** Mirrored, as people expect to see themselves. The recording is not. */
export function CameraView({ stream }: { stream: MediaStream }): ReactNode {
  const show = useCallback(
    (video: HTMLVideoElement | null) => {
      if (video) video.srcObject = stream;
    },
    [stream],
  );
  return (
    <video
      ref={show}
      autoPlay
      muted
      playsInline
      aria-label={t`What the camera sees`}
      className="h-60 w-full -scale-x-100 rounded-xl bg-black"
    />
  );
}
