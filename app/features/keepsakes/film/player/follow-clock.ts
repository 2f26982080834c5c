/** In seconds. Less would make a slow phone seek again and again. */
const mostLag = 0.6;

/** Brings a sound or a clip to the film's time. Call it with each frame. `onRefused` is told when sound needs a tap. */
export function followClock(
  media: HTMLMediaElement,
  time: number,
  shouldPlay: boolean,
  onRefused: () => void,
): void {
  if (media.error) return;
  const isOver = time >= media.duration - 0.05;
  const wanted = isOver ? media.duration : time;
  const canSeek =
    !media.seeking &&
    media.readyState >= (shouldPlay && !media.paused ? media.HAVE_FUTURE_DATA : media.HAVE_METADATA);
  // The end of a very short clip is within that lag of its beginning.
  const isAstray = Math.abs(media.currentTime - wanted) > mostLag || (media.ended && wanted === 0);
  if (canSeek && isAstray) media.currentTime = wanted;

  if (!shouldPlay) media.pause();
  // Playing what has ended would begin it again.
  else if (media.paused && !media.ended && !isOver)
    media.play().catch((error: unknown) => {
      if (error instanceof DOMException && error.name === 'NotAllowedError') onRefused();
    });
}
