import { t } from '@lingui/core/macro';
import { useRef, useState } from 'react';
import { href } from 'react-router';
import { postWithProgress } from '~/features/media/upload/post-with-progress';
import { minute } from '~/lib/dates/time';
import { maxFileBytes, tooLargeMessage } from '../limits';
import type { Preview } from '../preview';

export interface FilePreview {
  preview: Preview | null;
  message: string | null;
  /** From 0 to 1 while the file is being sent and read. */
  progress: number | null;
  /** Reads the file with the form's choices. False if none has been chosen since the page loaded. */
  read: (form: HTMLFormElement) => boolean;
}

/** The server keeps nothing of a file, so this holds on to it, in memory only, and sends it with each correction. */
export function useFilePreview(first: Preview | null): FilePreview {
  const [preview, setPreview] = useState(first);
  const [message, setMessage] = useState<string | null>(null);
  const [progress, setProgress] = useState<number | null>(null);
  const chosen = useRef<File | null>(null);
  const latest = useRef<AbortController | null>(null);

  async function send(file: File, fields: FormData): Promise<void> {
    latest.current?.abort();
    const { signal } = (latest.current = new AbortController());
    setMessage(null);
    setProgress(0);
    fields.set('file', file);
    const problem = await problemWith(file);
    const reply = problem
      ? { ok: false as const, message: problem }
      : await postWithProgress<Preview>(
          href('/practice/import/preview'),
          fields,
          { signal, onProgress: setProgress },
          2 * minute,
        );
    if (signal.aborted) return;
    setProgress(null);
    if (reply.ok) setPreview(reply.data);
    else setMessage(reply.message);
  }

  return {
    preview,
    message,
    progress,
    read(form) {
      const fields = new FormData(form);
      const file = form.querySelector<HTMLInputElement>('[type=file]')?.files?.[0];
      if (file && file !== chosen.current) {
        chosen.current = file;
        setPreview(null);
      }
      if (chosen.current) void send(chosen.current, fields);
      return chosen.current !== null;
    },
  };
}

async function problemWith(file: File): Promise<string | null> {
  if (file.size > maxFileBytes) return tooLargeMessage();
  // A browser will not read a file that was saved again, and sending one looks like a lost connection.
  return file
    .slice(0, 1)
    .arrayBuffer()
    .then(
      () => null,
      () => t`The file has changed or moved since you chose it. Please choose it again.`,
    );
}
