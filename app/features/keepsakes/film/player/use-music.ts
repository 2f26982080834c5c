import { useEffect, useEffectEvent, useRef } from 'react';
import { levelAt } from '../storyboard/fit-music';
import type { Music } from '../storyboard/storyboard';
import { followClock } from './follow-clock';

interface Playback {
  time: number;
  isRunning: boolean;
  isMuted: boolean;
  onRefused: () => void;
}

/** Plays the music in step with the film. Returns a function to call in the tap that starts it. */
export function useMusic(music: Music | null, { time, isRunning, isMuted, onRefused }: Playback): () => void {
  const sound = useRef<{ audio: HTMLAudioElement; context: AudioContext; gain: GainNode }>(null);
  const refuse = useEffectEvent(onRefused);

  useEffect(() => {
    if (!music || !sound.current) return;
    const { audio, context, gain } = sound.current;
    gain.gain.setTargetAtTime(isMuted ? 0 : levelAt(music, time), context.currentTime, 0.02);
    followClock(audio, music.offset + time, isRunning, () => {
      refuse();
    });
  }, [music, time, isRunning, isMuted]);

  useEffect(
    () => () => {
      sound.current?.audio.pause();
      void sound.current?.context.close();
      sound.current = null;
    },
    [],
  );

  return () => {
    if (!music) return;
    if (!sound.current) {
      const audio = new Audio(`${music.url}#t=${music.offset}`);
      // An iPhone ignores a media element's volume, so the dips and the fade go through Web Audio.
      const context = new AudioContext();
      const gain = context.createGain();
      gain.gain.value = 0;
      context.createMediaElementSource(audio).connect(gain).connect(context.destination);
      // WebKit lets an element that was loaded in a tap play later.
      audio.load();
      sound.current = { audio, context, gain };
    }
    void sound.current.context.resume();
  };
}
