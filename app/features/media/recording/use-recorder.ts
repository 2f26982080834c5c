import { useEffect, useRef, useState } from 'react';
import { preventInterruption, allowWakeLock } from '~/lib/browser/wake-lock';
import { second } from '~/lib/dates/time';
import {
  findKeptRecording,
  newRecordingId,
  keepChunk,
  joinChunks,
  type KeptRecording,
} from './kept-recordings';

type Stage =
  | { name: 'idle'; problem?: string }
  | { name: 'asking' }
  | { name: 'recording'; elapsed: number }
  | (KeptRecording & { name: 'recorded'; url: string; isRestored: boolean });

interface Recorder {
  stage: Stage;
  start: () => void;
  stop: () => void;
  clear: () => void;
}

/** One hour, which at the bit rate below is well inside the size limit for a sound. */
const maxDuration = 60 * 60 * 1000;
const audioBitsPerSecond = 96_000;
/** AAC comes first because it plays everywhere with no conversion. */
const preferredTypes = ['audio/mp4;codecs=mp4a.40.2', 'audio/webm;codecs=opus'];

export function canRecord(): boolean {
  return 'MediaRecorder' in window && 'mediaDevices' in navigator;
}

export function useRecorder(memorialId: string): Recorder {
  const [stage, setStage] = useState<Stage>({ name: 'idle' });
  const recorder = useRef<MediaRecorder>(null);
  const mounted = useRef(true);
  const url = stage.name === 'recorded' ? stage.url : null;
  const isRecording = stage.name === 'recording';
  const isIdle = stage.name === 'idle';

  useEffect(() => {
    mounted.current = true;
    return () => {
      mounted.current = false;
      recorder.current?.stop();
    };
  }, []);

  useEffect(() => {
    if (url) return URL.revokeObjectURL.bind(URL, url);
    return undefined;
  }, [url]);

  useEffect(() => (isRecording ? preventInterruption() : undefined), [isRecording]);

  useEffect(() => {
    if (!isIdle) return;
    let current = true;
    void findKeptRecording(memorialId).then((kept) => {
      if (kept && current)
        setStage({ name: 'recorded', ...kept, url: URL.createObjectURL(kept.file), isRestored: true });
    });
    return () => {
      current = false;
    };
  }, [isIdle, memorialId]);

  async function record(): Promise<void> {
    allowWakeLock();
    setStage({ name: 'asking' });
    let microphone: MediaStream | undefined;
    try {
      microphone = await navigator.mediaDevices.getUserMedia({ audio: true });
      if (!mounted.current) return;
      const mimeType = preferredTypes.find((type) => MediaRecorder.isTypeSupported(type)) ?? '';
      recorder.current = new MediaRecorder(microphone, { mimeType, audioBitsPerSecond });
      const id = newRecordingId(memorialId);
      const file = await recordUntilStopped(recorder.current, id, (elapsed) => {
        setStage({ name: 'recording', elapsed });
      });
      setStage(
        file.size > 0
          ? { name: 'recorded', id, file, url: URL.createObjectURL(file), isRestored: false }
          : { name: 'idle', problem: 'Nothing was recorded. Please try again.' },
      );
    } catch (error) {
      setStage({ name: 'idle', problem: explain(error) });
    } finally {
      for (const track of microphone?.getTracks() ?? []) track.stop();
    }
  }

  return {
    stage,
    start: () => void record(),
    stop: () => recorder.current?.stop(),
    clear() {
      setStage({ name: 'idle' });
    },
  };
}

/** A recorder also stops when its microphone is unplugged, and what it has by then is kept. */
function recordUntilStopped(
  recorder: MediaRecorder,
  id: string,
  onTick: (elapsed: number) => void,
): Promise<File> {
  const parts: Blob[] = [];
  const began = Date.now();
  recorder.ondataavailable = ({ data }) => {
    if (data.size > 0) void keepChunk(id, parts.push(data), data);
  };
  recorder.start(second);
  onTick(0);
  const clock = setInterval(() => {
    onTick(Date.now() - began);
    if (Date.now() - began >= maxDuration) recorder.stop();
  }, 250);

  return new Promise((resolve) => {
    recorder.onstop = () => {
      clearInterval(clock);
      resolve(joinChunks(parts));
    };
  });
}

function explain(error: unknown): string {
  switch ((error as Error).name) {
    case 'NotAllowedError':
    case 'SecurityError':
      return 'This page is not allowed to use your microphone. Allow it in your browser’s settings for this site, then try again. You can also upload a sound file.';
    case 'NotFoundError':
      return 'We could not find a microphone. Connect one and try again, or upload a sound file.';
    default:
      return 'The microphone could not be started. Another app may be using it. Please try again, or upload a sound file.';
  }
}
