import { t } from '@lingui/core/macro';
import { useEffect, useRef, useState } from 'react';
import { allowWakeLock, preventInterruption } from '~/lib/browser/wake-lock';
import { minute, second } from '~/lib/dates/time';
import {
  findKeptRecording,
  joinChunks,
  keepChunk,
  newRecordingId,
  type KeptRecording,
} from './kept-recordings';
import type { RecordingKind } from './recording-limits';

type Stage =
  | { name: 'idle'; problem?: string }
  | { name: 'asking' }
  | { name: 'recording'; elapsed: number; stream: MediaStream }
  | (KeptRecording & { name: 'recorded'; url: string; isRestored: boolean; durationMs?: number });

interface Recorder {
  stage: Stage;
  /** False until the device has said whether it keeps one from an earlier visit. */
  hasLooked: boolean;
  start: () => void;
  stop: () => void;
  /** Takes a file from the device as if it had just been recorded. */
  choose: (file: File) => void;
  clear: () => void;
}

const bitRates = { audioBitsPerSecond: 96_000, videoBitsPerSecond: 1_500_000 };

/** AAC and H.264 come first because they play everywhere with no conversion. */
const kinds = {
  audio: { types: ['audio/mp4;codecs=mp4a.40.2', 'audio/webm;codecs=opus'], constraints: { audio: true } },
  video: {
    types: ['video/mp4;codecs=avc1,mp4a.40.2', 'video/webm;codecs=vp8,opus'],
    constraints: { audio: true, video: { facingMode: 'user', width: 1280, height: 720 } },
  },
};

export function canRecord(): boolean {
  return 'MediaRecorder' in window && 'mediaDevices' in navigator;
}

export function useRecorder(keptAs: string, kind: RecordingKind, maxMinutes: number): Recorder {
  const [stage, setStage] = useState<Stage>({ name: 'idle' });
  const [hasLooked, setLooked] = useState(false);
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
    void findKeptRecording(keptAs).then((kept) => {
      setLooked(true);
      if (kept && current)
        setStage({ name: 'recorded', ...kept, url: URL.createObjectURL(kept.file), isRestored: true });
    });
    return () => {
      current = false;
    };
  }, [isIdle, keptAs]);

  async function record(): Promise<void> {
    allowWakeLock();
    setStage({ name: 'asking' });
    let opened: MediaStream | undefined;
    try {
      const stream = (opened = await navigator.mediaDevices.getUserMedia(kinds[kind].constraints));
      if (!mounted.current) return;
      const mimeType = kinds[kind].types.find((type) => MediaRecorder.isTypeSupported(type)) ?? '';
      recorder.current = new MediaRecorder(stream, { mimeType, ...bitRates });
      const id = newRecordingId(keptAs);
      const began = Date.now();
      const file = await recordUntilStopped(recorder.current, id, maxMinutes * minute, (elapsed) => {
        setStage({ name: 'recording', elapsed, stream });
      });
      setStage(
        file.size > 0
          ? {
              name: 'recorded',
              id,
              file,
              url: URL.createObjectURL(file),
              isRestored: false,
              durationMs: Date.now() - began,
            }
          : { name: 'idle', problem: t`Nothing was recorded. Please try again.` },
      );
    } catch (error) {
      setStage({ name: 'idle', problem: explain(error, kind) });
    } finally {
      for (const track of opened?.getTracks() ?? []) track.stop();
    }
  }

  return {
    stage,
    hasLooked,
    start: () => void record(),
    stop: () => recorder.current?.stop(),
    choose(file) {
      const id = newRecordingId(keptAs);
      void keepChunk(id, 0, file);
      setStage({ name: 'recorded', id, file, url: URL.createObjectURL(file), isRestored: false });
    },
    clear() {
      setStage({ name: 'idle' });
    },
  };
}

/** A recorder also stops when its microphone is unplugged, and what it has by then is kept. */
function recordUntilStopped(
  recorder: MediaRecorder,
  id: string,
  maxDuration: number,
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

function explain(error: unknown, kind: RecordingKind): string {
  switch ((error as Error).name) {
    case 'NotAllowedError':
    case 'SecurityError':
      return kind === 'audio'
        ? t`This page is not allowed to use your microphone. Allow it in your browser’s settings for this site, then try again. You can also upload a sound file.`
        : t`This page is not allowed to use your camera. Allow it in your browser’s settings for this site, then try again. You can also upload a video file.`;
    case 'NotFoundError':
      return kind === 'audio'
        ? t`We could not find a microphone. Connect one and try again, or upload a sound file.`
        : t`We could not find a camera. Connect one and try again, or upload a video file.`;
    default:
      return kind === 'audio'
        ? t`The microphone could not be started. Another app may be using it. Please try again, or upload a sound file.`
        : t`The camera could not be started. Another app may be using it. Please try again, or upload a video file.`;
  }
}
