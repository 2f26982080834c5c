import { t } from '@lingui/core/macro';
import { useRef, useState, type ReactNode } from 'react';
import { Alert } from '~/ui/alert';
import { ConfirmDialog } from '~/ui/confirm-dialog';
import { formatDay } from '~/lib/dates/format-day';
import type { MyDays } from './use-my-days';

interface Props {
  date: string;
  myDays: MyDays;
  /** For a day whose form is not on the screen. */
  showsNote?: boolean;
}

export function UnsavedAlert({
  date,
  myDays: { failures, unsent, outbox },
  showsNote = false,
}: Props): ReactNode {
  const opener = useRef<HTMLButtonElement>(null);
  const [asking, setAsking] = useState(false);
  const failure = failures[date];
  if (!failure) return null;
  const note = showsNote && unsent[date]?.note?.text;
  return (
    <Alert title={t`${{ date: formatDay(date, 'long') }} is not saved yet`}>
      <p key={failure.message}>{failure.message}</p>
      <p>{t`Your changes are kept on this device.`}</p>
      {note && (
        <blockquote dir="auto" className="written mt-2 font-serif">
          {note}
        </blockquote>
      )}
      <div className="flex flex-wrap gap-x-5">
        <button type="button" className="link min-h-11" onClick={outbox.send}>
          {t`Try again`}
        </button>
        {failure.isRefusal && (
          <button ref={opener} type="button" className="link min-h-11" onClick={() => setAsking(true)}>
            {t({ message: 'Discard them', comment: 'The unsaved changes' })}
          </button>
        )}
      </div>
      {asking && (
        <ConfirmDialog
          question={t`Discard your unsaved changes?`}
          detail={t`The day goes back to what was last saved.`}
          confirmLabel={t`Yes, discard`}
          opener={opener}
          onConfirm={() => {
            setAsking(false);
            outbox.discard(date);
          }}
          onClose={() => setAsking(false)}
        />
      )}
    </Alert>
  );
}
