import { ph, plural, t } from '@lingui/core/macro';
import { use, useEffect, useRef, type ReactNode } from 'react';
import { PhaseContext } from '~/features/memorials/phase-context';
import { formatNumber } from '~/lib/language/current-language';
import { Alert } from '~/ui/alert';
import { Icon } from '~/ui/icon';
import { ProgressBar } from '~/ui/progress-bar';
import { showNotice, dismissToast, type ShownToast } from '~/ui/toast';
import { albumWording } from '../album/album-wording';
import { describeZipProgress } from '../zip/zip-messages';
import { ZipSummary } from '../zip/zip-summary';
import { listFileNames } from './list-file-names';
import { describeNotes } from './upload-notes';
import type { Upload } from './upload-queue';
import type { Uploads } from './use-uploads';

export function UploadList({ uploads }: { uploads: Uploads }): ReactNode {
  const words = albumWording(use(PhaseContext));
  const { pending, added, duplicates } = uploads;
  const failed = uploads.uploads.filter(({ problem }) => problem?.remedy === 'retry');
  const running = uploads.uploads.filter(({ problem }) => !problem);

  return (
    <div className="grid grid-cols-1 gap-2.5 empty:hidden">
      {pending > 0 && pending + added > 1 && (
        <p key={pending} className="font-semibold">
          {plural(
            { count: added },
            { other: `# of ${ph({ total: added + pending })} added. Please keep this page open.` },
          )}
        </p>
      )}
      {pending + added === 1 && running[0]?.unpacking && (
        <p className="font-semibold">{t`Please keep this page open.`}</p>
      )}
      {pending > 0 && (
        <ul className="grid max-h-72 grid-cols-1 gap-2.5 overflow-y-auto">
          {running.map((upload) => (
            <li key={upload.id}>
              <UploadRow upload={upload} uploads={uploads} />
            </li>
          ))}
        </ul>
      )}
      {uploads.interrupted.length > 0 && (
        <Alert tone="note" title={t`An upload was interrupted`}>
          <p>{t`The page was closed before these had arrived: ${{ fileNames: listFileNames(uploads.interrupted, 200) }}. Please choose them again. Nothing is added twice.`}</p>
          <button type="button" className="link min-h-11" onClick={uploads.dismissInterrupted}>
            {t`Dismiss`}
          </button>
        </Alert>
      )}
      {uploads.zips.map((report, index) => (
        <ZipSummary key={index} report={report} />
      ))}
      {duplicates.length > 0 && (
        <Alert tone="note" title={t`Already added`}>
          {words.alreadyAdded(listFileNames(duplicates, 200), duplicates.length)}
        </Alert>
      )}
      {uploads.notes.length > 0 && (
        <Alert tone="note" title={t`Added, with a note`}>
          {describeNotes(uploads.notes).map((note) => (
            <p key={note} className="not-last:mb-2">
              {note}
            </p>
          ))}
        </Alert>
      )}
      {failed.length > 1 && (
        <button
          type="button"
          className="button justify-self-start"
          onClick={() => {
            failed.forEach(uploads.retry);
          }}
        >
          {plural({ count: failed.length }, { other: `Try all # again` })}
        </button>
      )}
      <StoppedUploads uploads={uploads} />
    </div>
  );
}

/** The uploads that have stopped. A screen that is about something else shows only these. */
export function StoppedUploads({ uploads }: { uploads: Uploads }): ReactNode {
  const stopped = uploads.uploads.filter(({ problem }) => problem);
  return (
    stopped.length > 0 && (
      <ul className="grid grid-cols-1 gap-2.5">
        {stopped.map((upload) => (
          <StoppedUpload key={upload.id} upload={upload} uploads={uploads} />
        ))}
      </ul>
    )
  );
}

/**
 * An upload can fail long after its owner has scrolled away. Scrolling back would interrupt them, so a toast
 * tells them, but only while the row that says so is out of sight.
 */
function StoppedUpload({ upload, uploads }: { upload: Upload; uploads: Uploads }): ReactNode {
  const item = useRef<HTMLLIElement>(null);
  const { problem } = upload;
  useEffect(() => {
    if (!problem || !item.current) return;
    let toast: ShownToast | undefined;
    const sight = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) {
        toast ??= showNotice({ ...problem, tone: 'error' });
        return;
      }
      if (toast) dismissToast(toast);
      sight.disconnect();
    });
    sight.observe(item.current);
    return () => {
      sight.disconnect();
    };
  }, [problem]);

  return (
    <li ref={item}>
      <UploadRow upload={upload} uploads={uploads} />
    </li>
  );
}

function UploadRow({ upload, uploads }: { upload: Upload; uploads: Uploads }): ReactNode {
  const { file, problem, progress, unpacking } = upload;
  const dismiss = (): void => {
    uploads.dismiss(upload);
  };

  if (problem) {
    return (
      <Alert title={problem.title}>
        <p>{problem.description}</p>
        {problem.hint && <p>{problem.hint}</p>}
        <div className="mt-2 flex flex-wrap gap-2">
          {problem.remedy && (
            <button
              type="button"
              className="button min-h-11"
              onClick={() => {
                uploads.retry(upload);
              }}
            >
              {problem.remedy === 'retry' ? t`Retry` : t`Add it anyway`}
            </button>
          )}
          <button type="button" className="button-outline min-h-11" onClick={dismiss}>
            {t`Dismiss`}
          </button>
        </div>
      </Alert>
    );
  }

  const percent = Math.round((unpacking ? unpacking.done / (unpacking.total || 1) : (progress ?? 0)) * 100);
  const status =
    unpacking && navigator.onLine
      ? describeZipProgress(unpacking)
      : describeProgress(progress === null ? null : percent);
  return (
    <div className="flex items-center gap-3 rounded-2xl border border-line py-2 pe-2 ps-4">
      <div className="min-w-0 flex-1">
        <p className="flex justify-between gap-3 text-sm">
          <span className="truncate">{file.name}</span>
          <span key={status} className="shrink-0 text-soft">
            {status}
          </span>
        </p>
        <ProgressBar label={t`Uploading ${{ fileName: file.name }}`} percent={percent} />
      </div>
      <button
        type="button"
        className="button-quiet"
        aria-label={t`Cancel ${{ fileName: file.name }}`}
        onClick={dismiss}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}

function describeProgress(percent: number | null): string {
  if (!navigator.onLine) return t`Waiting for a signal`;
  if (percent === null) return t({ message: 'Waiting', comment: 'A file is queued for upload' });
  return percent < 100
    ? formatNumber(percent / 100, { style: 'percent' })
    : t({ message: 'Preparing', comment: 'An uploaded file is being processed' });
}
