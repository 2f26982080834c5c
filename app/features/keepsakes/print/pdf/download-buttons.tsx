import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import type { MouseEvent, ReactNode } from 'react';
import { fieldsOf } from '~/lib/browser/fetch-json';
import { usePdfDownload } from './use-pdf-download';

interface Props {
  action: string;
  /** Changes whenever the PDF would. */
  choices: string;
  /** Adds a button for the cover's own PDF. */
  withCover: boolean;
  label?: string;
  makingNews?: string;
}

/** Each sends its form to `action`, and says underneath how that is going. */
export function DownloadButtons({
  action,
  choices,
  withCover,
  label = t`Download PDF`,
  makingNews = t`Making your PDF. A long book can take a minute.`,
}: Props): ReactNode {
  const { download, start } = usePdfDownload(choices, makingNews);

  function send(event: MouseEvent<HTMLButtonElement>, isCover: boolean): void {
    const { form } = event.currentTarget;
    event.preventDefault();
    if (!form?.reportValidity()) return;
    const query = new URLSearchParams({ ...fieldsOf(form), ...(isCover && { cover: '' }) });
    void start(`${action}?${query}`, isCover);
  }

  return (withCover ? [false, true] : [false]).map((isCover) => {
    const own = download?.isCover === isCover ? download : null;
    return (
      <div key={String(isCover)} className="grid grid-cols-1 gap-1.5">
        <button
          formAction={action}
          name={isCover ? 'cover' : undefined}
          onClick={(event) => send(event, isCover)}
          aria-disabled={download?.step === 'making'}
          className="button"
        >
          {own?.step === 'making' && (
            <span className="size-4 animate-spin rounded-full border-2 border-current border-e-transparent" />
          )}
          {isCover ? t`Download the cover` : label}
        </button>
        <p
          role="status"
          className={clsx(
            'min-h-6 text-center text-sm',
            own?.step === 'failed' ? 'text-danger' : 'text-soft',
          )}
        >
          {own?.news}
        </p>
      </div>
    );
  });
}
