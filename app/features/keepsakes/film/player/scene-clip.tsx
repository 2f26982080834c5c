import { useEffect, useRef, type ReactNode } from 'react';
import { photoUrl, playbackVariant, type MediaItem } from '~/features/media/media-item';
import { clipLevel, dissolve, type Scene } from '../storyboard/storyboard';
import { followClock } from './follow-clock';
import { hasStill } from './scene-view';

interface Props {
  item: MediaItem;
  scene: Scene;
  time: number;
  /** On screen, or next. */
  isNear: boolean;
  isRunning: boolean;
  isMuted: boolean;
}

export function SceneClip({
  item,
  scene: { start, end },
  time,
  isNear,
  isRunning,
  isMuted,
}: Props): ReactNode {
  const element = useRef<HTMLVideoElement>(null);
  const wasRefused = useRef(false);
  useEffect(() => {
    const video = element.current;
    if (!video) return;
    const isShowing = time >= start && time < end;
    if (!isShowing && !isNear) {
      video.pause();
      return;
    }
    video.muted = isMuted || wasRefused.current;
    video.volume = clipLevel * Math.max(0, Math.min(1, (time - start) / dissolve, (end - time) / dissolve));
    // Where its sound is refused, it still moves.
    followClock(video, Math.max(0, time - start), isRunning && isShowing, () => (wasRefused.current = true));
  }, [start, end, time, isNear, isRunning, isMuted]);

  return (
    <video
      ref={element}
      src={`${item.path}/${playbackVariant}`}
      poster={isNear && hasStill(item) ? photoUrl(item) : undefined}
      preload={isNear ? 'auto' : 'none'}
      playsInline
      disablePictureInPicture
      className="size-full"
    />
  );
}
