import { t } from '@lingui/core/macro';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { href, useNavigate } from 'react-router';
import { formatBytes } from '~/features/media/limits';
import { postWithProgress } from '~/features/media/upload/post-with-progress';
import { hour } from '~/lib/dates/time';
import { Alert } from '~/ui/alert';
import { ProgressBar } from '~/ui/progress-bar';
import { useWakeLock } from '~/ui/use-wake-lock';
import { importErrorMessages } from './import-errors';
import { importPath } from './limits';

export interface ImportFormProps {
  /** An idempotency key: sending the same zip twice with the same key imports it once. */
  formKey: string;
  maxBytes: number;
}

export function ImportForm({
  formKey,
  maxBytes,
  problem,
}: ImportFormProps & { problem?: string }): ReactNode {
  const navigate = useNavigate();
  const [progress, setProgress] = useState<number | null>(null);
  const [message, setMessage] = useState(problem);
  useWakeLock(progress !== null);

  async function send(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (progress !== null) return;
    const formElement = event.currentTarget;
    const form = new FormData(formElement);
    const tooLarge = (form.get('copy') as File).size > maxBytes;
    setMessage(tooLarge ? importErrorMessages.tooLarge(maxBytes) : undefined);
    if (tooLarge) return;

    setProgress(0);
    const transfer = { signal: new AbortController().signal, onProgress: setProgress };
    const reply = await postWithProgress(href('/dashboard/import/upload'), form, transfer, hour);
    setProgress(null);
    if (!reply.ok) setMessage(reply.message);
    else if (formElement.isConnected) await navigate('/dashboard');
  }

  return (
    <form
      method="post"
      action={importPath}
      encType="multipart/form-data"
      onSubmit={(event) => void send(event)}
      className="card grid grid-cols-1 gap-5 p-5 sm:p-8"
    >
      <input type="hidden" name="key" value={formKey} />
      <div className="grid grid-cols-1 gap-2">
        <label htmlFor="copy" className="font-semibold">
          {t`The zip file of your copy`}
        </label>
        <input
          id="copy"
          type="file"
          name="copy"
          accept=".zip,application/zip"
          required
          aria-describedby="copy-hint"
          className="w-full cursor-pointer rounded-2xl border-2 border-dashed border-field bg-paper p-4 file:me-3 file:min-h-11 file:cursor-pointer file:rounded-full file:border file:border-field file:bg-card file:px-4 file:font-semibold"
        />
        <p id="copy-hint" className="text-sm text-soft">
          {t`Up to ${{ size: formatBytes(maxBytes) }}. If your computer unzipped it, zip the folder again and choose that.`}
        </p>
      </div>
      {message && (
        <Alert key={message} title={t`The import did not finish`}>
          {message}
        </Alert>
      )}
      {progress !== null && <Progress percent={Math.floor(progress * 100)} />}
      <button className="button sm:justify-self-start" disabled={progress !== null}>
        {t({ message: 'Import', comment: 'Verb, on a button' })}
      </button>
    </form>
  );
}

function Progress({ percent }: { percent: number }): ReactNode {
  const statusText =
    percent < 100
      ? t`Sending your copy. Please keep this page open.`
      : t`Putting everything in its place. A large album takes a few minutes.`;
  return (
    <div>
      <p role="status" className="text-soft">
        <span key={statusText}>{statusText}</span>
      </p>
      <ProgressBar label={t`Sending your copy`} percent={percent} />
    </div>
  );
}
