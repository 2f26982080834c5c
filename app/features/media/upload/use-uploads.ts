import { useEffect, useRef, useState } from 'react';
import { randomId } from '~/lib/browser/random-id';
import { useWakeLock } from '~/ui/use-wake-lock';
import { likelyKind, maxBytes } from '../limits';
import type { OwnMediaItem } from '../media-item';
import { playbackNote, ensurePoster } from '../recording/finish-recording';
import { sendFile } from './send-file';
import { uploadRejections, type UploadRejection } from './upload-rejections';

export interface Upload {
  id: string;
  file: File;
  /** From 0 to 1 while it is being sent, and null before. */
  progress: number | null;
  /** Why it stopped, and what can be done about it. */
  problem?: Problem | undefined;
}

type Problem = UploadRejection & { remedy?: 'retry' | 'add-anyway' };

export interface Uploads {
  uploads: Upload[];
  /** How many are queued or being sent. */
  pending: number;
  /** How many were added since the queue was last empty. */
  added: number;
  duplicates: string[];
  /** Messages about recordings that not every browser can play. */
  notes: string[];
  /** When `holdBack` returns a problem, the file is not sent until the person confirms it. */
  add: (files: File[], holdBack?: (file: File) => Problem | null) => void;
  retry: (upload: Upload) => void;
  dismiss: (upload: Upload) => void;
}

interface Options {
  memorialId: string;
  onAdded: (item: OwnMediaItem, duplicate: boolean) => void;
  /** False in the wizard and the edit form, which take photos only. */
  toAlbum: () => boolean;
  /**
   * How many files are sent at once. 1 keeps them in the order in which they were chosen. More keep the
   * connection busy while the server processes a file.
   */
  concurrency: number;
  beforeEach?: (() => Promise<unknown>) | undefined;
}

export function useUploads({ memorialId, onAdded, toAlbum, concurrency, beforeEach }: Options): Uploads {
  const [uploads, setUploads] = useState<Upload[]>([]);
  const [tally, setTally] = useState({ added: 0, duplicates: [] as string[] });
  const [notes, setNotes] = useState<string[]>([]);
  const queue = useRef({ waiting: [] as Upload[], sending: new Map<string, AbortController>() });
  const pending = uploads.filter((upload) => !upload.problem).length;
  usePreventInterruption(pending > 0);

  function patch(id: string, changes: Partial<Upload> | null): void {
    setUploads((current) =>
      current.flatMap((upload) => (upload.id !== id ? upload : changes ? { ...upload, ...changes } : [])),
    );
  }

  function stop(id: string, problem: Problem): void {
    patch(id, { problem, progress: null });
  }

  function advance(joining: Upload[] = []): void {
    const { waiting, sending } = queue.current;
    waiting.push(...joining);
    for (const upload of waiting.splice(0, concurrency - sending.size)) {
      const cancel = new AbortController();
      sending.set(upload.id, cancel);
      void send(upload, cancel.signal).finally(() => {
        sending.delete(upload.id);
        advance();
      });
    }
  }

  async function send({ id, file }: Upload, signal: AbortSignal): Promise<void> {
    await beforeEach?.();
    const cancelled = (): boolean => signal.aborted;
    if (cancelled()) return;
    const onProgress = (progress: number): void => {
      patch(id, { progress });
    };
    const outcome = await sendFile({ memorialId, file, signal, onProgress }, toAlbum());

    if (!outcome.ok) {
      if (!cancelled())
        stop(id, {
          title: 'Not uploaded',
          description: `${file.name} was not uploaded. ${outcome.message}`,
          remedy: 'retry',
        });
    } else if (outcome.data.refusal) {
      stop(id, outcome.data.refusal);
    } else {
      const { duplicate } = outcome.data;
      const photo = await ensurePoster(outcome.data.photo);
      const note = playbackNote(photo, file.name);
      if (note) setNotes((current) => [...new Set([...current, note])]);
      patch(id, null);
      setTally((now) =>
        duplicate ? { ...now, duplicates: [...now.duplicates, file.name] } : { ...now, added: now.added + 1 },
      );
      onAdded(photo, duplicate);
    }
  }

  return {
    uploads,
    pending,
    ...tally,
    notes,
    add(files, holdBack) {
      if (pending === 0) setTally({ added: 0, duplicates: [] });
      if (pending === 0) setNotes([]);
      const fresh = files.map((file) => ({ id: randomId(), file, progress: null }));
      setUploads((current) => [...current, ...fresh]);
      advance(
        fresh.filter(({ id, file }) => {
          const kind = likelyKind(file);
          const problem =
            file.size > maxBytes[kind] ? uploadRejections.tooLarge(file.name, kind) : holdBack?.(file);
          if (problem) stop(id, problem);
          return !problem;
        }),
      );
    },
    retry(upload) {
      patch(upload.id, { problem: undefined });
      advance([upload]);
    },
    dismiss({ id }) {
      queue.current.waiting = queue.current.waiting.filter((upload) => upload.id !== id);
      queue.current.sending.get(id)?.abort();
      patch(id, null);
    },
  };
}

/** Asks before the page is closed, and keeps a phone's screen on, since locking it would pause the uploads. */
function usePreventInterruption(active: boolean): void {
  useWakeLock(active);
  useEffect(() => {
    if (!active) return;
    const warn = (event: Event): void => {
      event.preventDefault();
    };
    window.addEventListener('beforeunload', warn);
    return () => {
      window.removeEventListener('beforeunload', warn);
    };
  }, [active]);
}
