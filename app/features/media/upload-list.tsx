import type { ReactNode } from 'react';
import { Alert } from '~/ui/alert';
import { Icon } from '~/ui/icon';
import type { Photos, Upload } from './use-photos';

export function UploadList({ photos }: { photos: Photos }): ReactNode {
  if (photos.uploads.length === 0) return null;
  return (
    <ul className="grid grid-cols-1 gap-2.5">
      {photos.uploads.map((upload) => (
        <li key={upload.id}>
          <UploadRow upload={upload} photos={photos} />
        </li>
      ))}
    </ul>
  );
}

function UploadRow({ upload, photos }: { upload: Upload; photos: Photos }): ReactNode {
  const { file, problem, progress } = upload;
  const dismiss = (): void => {
    photos.dismiss(upload);
  };

  if (problem) {
    return (
      <Alert title={problem.title}>
        <p>{problem.description}</p>
        <div className="mt-2 flex flex-wrap gap-2">
          {problem.remedy && (
            <button
              type="button"
              className="button min-h-11"
              onClick={() => {
                photos.retry(upload);
              }}
            >
              {problem.remedy === 'retry' ? 'Retry' : 'Add it anyway'}
            </button>
          )}
          <button type="button" className="button-outline min-h-11" onClick={dismiss}>
            Dismiss
          </button>
        </div>
      </Alert>
    );
  }

  const percent = Math.round((progress ?? 0) * 100);
  return (
    <div className="flex items-center gap-3 rounded-2xl border border-line py-2 pr-2 pl-4">
      <div className="min-w-0 flex-1">
        <p className="flex justify-between gap-3 text-sm">
          <span className="truncate">{file.name}</span>
          <span key={percent} className="shrink-0 text-soft">
            {progress === null ? 'Waiting' : percent < 100 ? `${percent}%` : 'Preparing'}
          </span>
        </p>
        <div
          role="progressbar"
          aria-label={`Uploading ${file.name}`}
          aria-valuenow={percent}
          className="mt-1 h-2 rounded-full bg-tint"
        >
          <div
            className="h-full rounded-full bg-accent transition-[width]"
            style={{ width: `${percent}%` }}
          />
        </div>
      </div>
      <button type="button" className="button-quiet" aria-label={`Cancel ${file.name}`} onClick={dismiss}>
        <Icon name="close" />
      </button>
    </div>
  );
}
