import { useEffect, useEffectEvent, useState, type SyntheticEvent } from 'react';
import { maxBytes, tooLargeMessage } from '~/features/media/limits';
import { postWithProgress } from '~/features/media/upload/post-with-progress';
import { useKeptPhotos } from '~/features/tributes/memory-media/use-kept-photos';
import type { PageFormFailure, PageFormReply } from './page-form-values';
import type { PageFormState } from './use-page-form';

export interface PageSender {
  photo: File | undefined;
  choosePhoto: (photo: File | undefined) => void;
  /** From 0 to 1 while the form is on its way. */
  progress: number | null;
  failure: PageFormFailure | undefined;
  submit: (event: SyntheticEvent<HTMLFormElement>) => void;
  discard: () => void;
}

/** Sends the form with its kept photo. The router is not used for this, since it gives up after 20 seconds. */
export function usePageSender(
  form: PageFormState,
  options: {
    keptAs: string;
    action: string;
    /** From a browser whose scripts had not arrived. */
    initialFailure: PageFormFailure | undefined;
    onSaved: (id: string) => void | Promise<void>;
  },
): PageSender {
  const [photos, keepPhotos] = useKeptPhotos(options.keptAs, true);
  const [progress, setProgress] = useState<number | null>(null);
  const [failure, setFailure] = useState(options.initialFailure);
  const photo = photos?.[0];

  const showFailure = useEffectEvent(() => {
    form.ref.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  });
  useEffect(() => {
    if (failure) showFailure();
  }, [failure]);

  function discard(): void {
    form.reset();
    keepPhotos([]);
    setFailure(undefined);
  }

  async function send(body: FormData): Promise<void> {
    setProgress(0);
    // The key is kept from now on, so that a reload after a lost answer makes nothing twice.
    form.change({});
    const transfer = { signal: new AbortController().signal, onProgress: setProgress };
    const answer = await postWithProgress<PageFormReply>(options.action, body, transfer);
    const reply = answer.ok ? answer.data : { failure: { sent: form.values, problem: answer.message } };
    if (reply.failure) {
      if (reply.failure.sent.key !== form.values.key) form.change({ key: reply.failure.sent.key });
      setFailure(reply.failure);
    } else {
      discard();
      await options.onSaved(reply.savedId);
    }
    setProgress(null);
  }

  return {
    photo,
    progress,
    failure,
    discard,
    choosePhoto(chosen) {
      const isTooLarge = chosen && chosen.size > maxBytes.photo;
      setFailure(
        isTooLarge
          ? { sent: form.values, errors: { photo: tooLargeMessage(chosen.name, 'photo') } }
          : undefined,
      );
      if (!isTooLarge) keepPhotos(chosen ? [chosen] : []);
    },
    submit(event) {
      event.preventDefault();
      if (progress !== null) return;
      const body = new FormData(event.currentTarget);
      body.delete('photo');
      if (photo) body.append('photo', photo);
      void send(body);
    },
  };
}
