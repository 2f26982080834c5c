import { t } from '@lingui/core/macro';
import { useEffect, useRef, useState } from 'react';
import { href } from 'react-router';
import { maxBytes, tooLargeMessage } from '~/features/media/limits';
import { postWithProgress } from '~/features/media/upload/post-with-progress';
import { postJson, type JsonReply } from '~/lib/browser/fetch-json';
import { useOnMount } from '~/ui/use-on-mount';
import { useWakeLock } from '~/ui/use-wake-lock';
import type { LetterPhoto } from '../photo/letter-photo';
import type { LetterSaver } from '../saving/letter-saver';
import { UnsentPhoto } from './unsent-photo';

export type LetterPhotos = Partial<Record<string, LetterPhoto | null>>;

export interface PhotoControl {
  photo: LetterPhoto | null;
  /** From 0 to 1 while a photo is being sent. */
  progress: number | null;
  problem: string | undefined;
  /** A photo has been chosen, and could not be sent yet. */
  isWaiting: boolean;
  add: (file: File) => void;
  remove: () => void;
  cancel: () => void;
  /** Sends a photo that is waiting. Resolves when any change has ended, to whether it succeeded. */
  settled: () => Promise<boolean>;
}

const notSent = (): string =>
  t`The photo has not been sent yet. It will go with Save letter, or you can try again now.`;

/** A photo is sent as soon as it is chosen, apart from the words, so that its refusal cannot cost them. */
export function useLetterPhoto(memorialId: string, saver: LetterSaver, loaded: LetterPhotos): PhotoControl {
  const [changed, setChanged] = useState<LetterPhotos>({});
  const [progress, setProgress] = useState<number | null>(null);
  const [problem, setProblem] = useState<{ letterId: string; message: string }>();
  const [unsent] = useState(() => new UnsentPhoto());
  const [isWaiting, setWaiting] = useState(false);
  const transfer = useRef<AbortController>(null);
  const pending = useRef<Promise<boolean>>(null);
  const path = href('/memorial/:id/letters/photo', { id: memorialId });
  const isSending = progress !== null;
  useWakeLock(isSending);

  const { id } = saver.state.letter;
  // A letter's id changes when the server first has it.
  useEffect(() => {
    if (unsent.file) unsent.keep(id, unsent.file);
  }, [unsent, id]);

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
    unsent.keep(saver.state.letter.id, file);
    setProgress(0);
    const letterId = await saver.storedId();
    if (signal.aborted) return false;
    if (!letterId) return false;
    const body = new FormData();
    body.append('letter', letterId);
    body.append('photo', file);
    const reply = await postWithProgress<{ photo: LetterPhoto }>(path, body, {
      signal,
      onProgress: setProgress,
    });
    // Only the server's own refusal of the photo is final.
    if (transfer.current.signal.aborted || (!reply.ok && reply.status !== 422)) return false;
    unsent.forget();
    return show(letterId, reply);
  }

  function track(work: () => Promise<boolean>): void {
    setProblem(undefined);
    setWaiting(false);
    pending.current = work().finally(() => {
      pending.current = null;
      setProgress(null);
      setWaiting(unsent.file !== undefined);
    });
  }

  function add(file: File): void {
    track(() => upload(file));
  }
  useOnMount(() => {
    void unsent.restore(saver.state.letter.id).then((file) => {
      if (file) add(file);
    });
  });

  return {
    photo: { ...loaded, ...changed }[id] ?? null,
    progress,
    problem: problem?.letterId === id ? problem.message : isWaiting ? notSent() : undefined,
    isWaiting,
    add,
    remove() {
      track(async () => show(id, await postJson(path, new URLSearchParams({ letter: id, removePhoto: '' }))));
    },
    cancel() {
      transfer.current?.abort();
      unsent.forget();
      setWaiting(false);
    },
    settled() {
      if (!pending.current && unsent.file) add(unsent.file);
      return pending.current ?? Promise.resolve(true);
    },
  };
}
