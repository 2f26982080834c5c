import { useRef, useState, type ComponentProps, type RefObject } from 'react';
import { useOnMount } from '~/ui/use-on-mount';

export interface Playback {
  isPlaying: boolean;
  /** It has been asked to play, and has nothing to play yet. */
  isWaiting: boolean;
  seconds: number;
  toggle: () => void;
  seek: (seconds: number) => void;
  /** For the `audio` element. */
  events: ComponentProps<'audio'>;
}

/** Follows an `audio` element, whoever controls it. Playing it pauses every other sound on the page. */
export function usePlayback(audioRef: RefObject<HTMLAudioElement | null>): Playback {
  const [isPlaying, setIsPlaying] = useState(false);
  const [isWaiting, setIsWaiting] = useState(false);
  const [seconds, setSeconds] = useState(0);
  // Safari ignores a seek in a sound that it has not begun to load.
  const startAt = useRef<number>(null);

  // The browser's own controls may have started it before the scripts arrived.
  useOnMount(() => {
    setIsPlaying(audioRef.current?.paused === false);
    setSeconds(audioRef.current?.currentTime ?? 0);
  });

  return {
    isPlaying,
    isWaiting: isPlaying && isWaiting,
    seconds,
    toggle() {
      // A failure also fires the element's `error` event.
      if (audioRef.current?.paused) audioRef.current.play().catch(() => undefined);
      else audioRef.current?.pause();
    },
    seek(to) {
      setSeconds(to);
      const audio = audioRef.current;
      if (!audio) return;
      if (audio.readyState) audio.currentTime = to;
      else {
        startAt.current = to;
        // If it loaded only on Play, a slow phone would sound its start before moving.
        audio.preload = 'metadata';
      }
    },
    events: {
      onPlay({ currentTarget }) {
        setIsPlaying(true);
        for (const other of document.querySelectorAll('audio')) if (other !== currentTarget) other.pause();
      },
      onPause: setIsPlaying.bind(null, false),
      onWaiting: setIsWaiting.bind(null, true),
      onPlaying: setIsWaiting.bind(null, false),
      onLoadedMetadata({ currentTarget }) {
        if (startAt.current !== null) currentTarget.currentTime = startAt.current;
        startAt.current = null;
      },
      onTimeUpdate({ currentTarget }) {
        if (startAt.current === null) setSeconds(currentTarget.currentTime);
      },
      onEnded: setSeconds.bind(null, 0),
    },
  };
}
