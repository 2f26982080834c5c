import { useEffect, useRef, useState } from 'react';
import { offlineMessage, postJson } from '~/lib/fetch-json';
import { randomId } from '~/lib/random-id';
import { showNotice } from '~/ui/toast';
import { maxPhotoBytes, wizardPhotoBytes, wizardPhotoCount } from './limits';
import type { OwnPhoto } from './picture';
import { sendPhoto } from './send-photo';
import { refusals, type UploadRefusal } from './upload-refusals';

export interface Upload {
  id: string;
  file: File;
  /** From 0 to 1 while it is being sent, and null before. */
  progress: number | null;
  /** Why it stopped, and what can be done about it. */
  problem?: UploadRefusal & { remedy?: 'retry' | 'add-anyway' };
}

export interface Photos {
  memorialId: string;
  photos: OwnPhoto[];
  uploads: Upload[];
  busy: boolean;
  full: boolean;
  problem: UploadRefusal | null;
  add: (files: File[]) => void;
  retry: (upload: Upload) => void;
  dismiss: (upload: Upload) => void;
  arrange: (intent: string, photoId: string) => void;
}

interface Options {
  memorialId: string;
  initial: OwnPhoto[];
  /** In the wizard, where its limits apply: saves the draft that the photos belong to. */
  saveDraft?: () => Promise<unknown>;
}

export function usePhotos({ memorialId, initial, saveDraft }: Options): Photos {
  const [photos, setPhotos] = useState(initial);
  const [uploads, setUploads] = useState<Upload[]>([]);
  const [problem, setProblem] = useState<UploadRefusal | null>(null);
  // One at a time, so that photos keep the order in which they were chosen.
  const queue = useRef(Promise.resolve());
  const stops = useRef(new Map<string, AbortController>());

  const pending = uploads.filter((upload) => !upload.problem).length;
  const room = saveDraft ? wizardPhotoCount - photos.length - pending : Infinity;
  useWarningOnLeave(pending > 0);

  function patch(id: string, changes: Partial<Upload> | null): void {
    setUploads((current) =>
      current.flatMap((upload) => (upload.id !== id ? upload : changes ? { ...upload, ...changes } : [])),
    );
  }

  function stop(id: string, reason: NonNullable<Upload['problem']>): void {
    patch(id, { problem: reason, progress: null });
    showNotice({ ...reason, tone: 'error' });
  }

  function refuse(reason: UploadRefusal): void {
    setProblem(reason);
    showNotice({ ...reason, tone: 'error' });
  }

  function start({ id, file }: Upload): void {
    const cancel = new AbortController();
    stops.current.set(id, cancel);
    queue.current = queue.current.then(() => send(id, file, cancel.signal));
  }

  async function send(id: string, file: File, signal: AbortSignal): Promise<void> {
    await saveDraft?.();
    const cancelled = (): boolean => signal.aborted;
    if (cancelled()) return;
    const reply = await sendPhoto(memorialId, file, signal, (progress) => {
      patch(id, { progress });
    });
    if (cancelled()) return;

    const result = reply.ok ? reply.data.results[0] : undefined;
    if (!result) {
      const cause = reply.ok ? offlineMessage : reply.message;
      stop(id, {
        title: 'Not uploaded',
        description: `${file.name} was not uploaded. ${cause}`,
        remedy: 'retry',
      });
    } else if (result.refusal) {
      stop(id, result.refusal);
    } else {
      const { photo, duplicate } = result;
      patch(id, null);
      setPhotos((current) =>
        current.some((other) => other.id === photo.id) ? current : [...current, photo],
      );
      if (duplicate)
        showNotice({ title: 'Already added', description: `${file.name} is already in this memorial.` });
    }
  }

  return {
    memorialId,
    photos,
    uploads,
    problem,
    busy: pending > 0,
    full: room <= 0,
    add(files) {
      setProblem(null);
      if (files.length > room) {
        refuse(refusals.tooMany());
        return;
      }
      for (const file of files) {
        const upload = { id: randomId(), file, progress: null };
        setUploads((current) => [...current, upload]);
        if (file.size > maxPhotoBytes) stop(upload.id, refusals.tooLarge(file.name));
        else if (saveDraft && file.size > wizardPhotoBytes)
          stop(upload.id, { ...refusals.largeForWizard(file.name), remedy: 'add-anyway' });
        else start(upload);
      }
    },
    retry(upload) {
      patch(upload.id, { problem: undefined });
      start(upload);
    },
    dismiss({ id }) {
      stops.current.get(id)?.abort();
      patch(id, null);
    },
    arrange(intent, photoId) {
      setProblem(null);
      const body = new URLSearchParams({ intent, photo: photoId });
      void postJson<{ photos: OwnPhoto[] }>(`/memorial/${memorialId}/photos`, body).then((reply) => {
        if (reply.ok) setPhotos(reply.data.photos);
        else refuse({ title: 'Error', description: reply.message });
      });
    },
  };
}

function useWarningOnLeave(active: boolean): void {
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
