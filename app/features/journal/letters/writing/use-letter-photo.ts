import { useEffect, useRef, useState } from 'react';
import { href } from 'react-router';
import { maxBytes, tooLargeMessage } from '~/features/media/limits';
import { postWithProgress } from '~/features/media/upload/post-with-progress';
import { postJson, type JsonReply } from '~/lib/browser/fetch-json';
import { useWakeLock } from '~/ui/use-wake-lock';
import type { LetterPhoto } from '../photo/letter-photo';
import type { LetterSaver } from '../saving/letter-saver';

export type LetterPhotos = Partial<Record<string, LetterPhoto | null>>;

export interface PhotoControl {
  photo: LetterPhoto | null;
  /** From 0 to 1 while a photo is being sent. */
  progress: number | null;
  problem: string | undefined;
  add: (file: File) => void;
  remove: () => void;
  cancel: () => void;
  /** Resolves when any change that is under way has ended, to whether it succeeded. */
  settled: () => Promise<boolean>;
}

/** A photo is sent as soon as it is chosen, apart from the words, so that its refusal cannot cost them. */
export function useLetterPhoto(memorialId: string, saver: LetterSaver, loaded: LetterPhotos): PhotoControl {
  const [changed, setChanged] = useState<LetterPhotos>({});
  const [progress, setProgress] = useState<number | null>(null);
  const [problem, setProblem] = useState<{ letterId: string; message: string }>();
  const transfer = useRef<AbortController>(null);
  const pending = useRef<Promise<boolean>>(null);
  const path = href('/memorial/:id/letters/photo', { id: memorialId });
  const isSending = progress !== null;
  useWakeLock(isSending);

  useEffect(() => {
    if (!isSending) return;
    const ask = (event: Event): void => {
      event.preventDefault();
    };
    addEventListener('beforeunload', ask);
    return () => {
      removeEventListener('beforeunload', ask);
    };
  }, [isSending]);

  function fail(message: string): false {
    setProblem({ letterId: saver.state.letter.id, message });
    return false;
  }

  function show(letterId: string, reply: JsonReply<{ photo: LetterPhoto | null }>): boolean {
    if (!reply.ok) return fail(reply.message);
    setChanged((before) => ({ ...before, [letterId]: reply.data.photo }));
    return true;
  }

  async function upload(file: File): Promise<boolean> {
    if (file.size > maxBytes.photo) return fail(tooLargeMessage(file.name, 'photo'));
    const { signal } = (transfer.current = new AbortController());
    setProgress(0);
    const letterId = await saver.storedId();
    if (signal.aborted) return false;
    if (!letterId) return fail('The photo was not added. Please choose it again once your words are saved.');
    const body = new FormData();
    body.append('letter', letterId);
    body.append('photo', file);
    const reply = await postWithProgress<{ photo: LetterPhoto }>(path, body, {
      signal,
      onProgress: setProgress,
    });
    return !transfer.current.signal.aborted && show(letterId, reply);
  }

  function track(work: () => Promise<boolean>): void {
    setProblem(undefined);
    pending.current = work().finally(() => {
      pending.current = null;
      setProgress(null);
    });
  }

  const { id } = saver.state.letter;
  return {
    photo: { ...loaded, ...changed }[id] ?? null,
    progress,
    problem: problem?.letterId === id ? problem.message : undefined,
    add(file) {
      track(() => upload(file));
    },
    remove() {
      track(async () => show(id, await postJson(path, new URLSearchParams({ letter: id, removePhoto: '' }))));
    },
    cancel: () => transfer.current?.abort(),
    settled: () => pending.current ?? Promise.resolve(true),
  };
}
