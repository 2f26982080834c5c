import { useEffect, useEffectEvent, type RefObject } from 'react';

/** Stops the page's other sounds when the film starts, and pauses the film when one starts or the tab is hidden. */
export function usePlayAlone(
  player: RefObject<HTMLElement | null>,
  isPlaying: boolean,
  pause: () => void,
): void {
  const giveWay = useEffectEvent(pause);
  useEffect(() => {
    if (!isPlaying) return;
    const isElsewhere = (media: EventTarget | null): boolean => !player.current?.contains(media as Node);
    for (const media of document.querySelectorAll<HTMLMediaElement>('audio, video'))
      if (isElsewhere(media)) media.pause();

    const onEvent = ({ type, target }: Event): void => {
      if (type === 'play' ? isElsewhere(target) : document.hidden) giveWay();
    };
    const events = ['play', 'visibilitychange'];
    // `play` does not bubble.
    for (const name of events) document.addEventListener(name, onEvent, true);
    return () => {
      for (const name of events) document.removeEventListener(name, onEvent, true);
    };
  }, [player, isPlaying]);
}
