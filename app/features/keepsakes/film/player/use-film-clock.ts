import { useEffect, useState } from 'react';

/** A longer gap between frames is a phone that stalled, and must not skip a picture. */
const longestStep = 0.5;

/** The film's time in seconds, which advances with each frame for as long as `runsAt` allows, and a way to set it. */
export function useFilmClock(
  duration: number,
  runsAt: (time: number) => boolean,
): {
  time: number;
  isRunning: boolean;
  setTime: (time: number) => void;
} {
  const [time, setTime] = useState(0);
  const isRunning = time < duration && runsAt(time);
  useEffect(() => {
    if (!isRunning) return;
    let before = performance.now();
    let request = requestAnimationFrame(function tick() {
      const now = performance.now();
      const step = Math.min(longestStep, (now - before) / 1000);
      before = now;
      setTime((earlier) => Math.min(duration, earlier + step));
      request = requestAnimationFrame(tick);
    });
    return () => {
      cancelAnimationFrame(request);
    };
  }, [isRunning, duration]);
  return { time, isRunning, setTime };
}
