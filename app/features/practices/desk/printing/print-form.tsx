import { t } from '@lingui/core/macro';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { href, useRevalidator } from 'react-router';
import { PaperOptions } from '~/features/keepsakes/print/paper-options';
import { forgetPdfSent, usePdfSent } from '~/features/keepsakes/print/pdf/use-pdf-sent';
import { offlineMessage } from '~/lib/browser/fetch-json';
import type { Paper } from './print-queue';

/** The browser downloads the PDF itself. Once that begins, the screen is read again, to show what is now printed. */
export function PrintForm({ children }: { children: ReactNode }): ReactNode {
  const { revalidate } = useRevalidator();
  const [state, setState] = useState<'making' | 'sent' | 'offline' | null>(null);
  const news =
    state &&
    {
      making: t`Making the PDF.`,
      sent: t`The PDF is in your downloads. Open it there to print.`,
      offline: offlineMessage(),
    }[state];

  usePdfSent(state === 'making', {
    sent() {
      setState('sent');
      void revalidate();
    },
    givenUp: () => setState(null),
  });

  function send(event: SyntheticEvent): void {
    // A second request would make the browser abandon the first.
    if (state === 'making' || !navigator.onLine) event.preventDefault();
    else forgetPdfSent();
    setState(navigator.onLine ? 'making' : 'offline');
  }

  return (
    <form method="post" action={href('/practice/cards')} onSubmit={send}>
      {children}
      <p role="status" className="text-sm text-soft">
        {news && (
          <span key={news} className="mt-2 block">
            {news}
          </span>
        )}
      </p>
    </form>
  );
}

export function PaperField({ paper }: { paper: Paper }): ReactNode {
  return (
    <select
      key={paper}
      name="paper"
      aria-label={t`Paper`}
      defaultValue={paper}
      className="input w-auto bg-[position:right_1.125rem_center,right_0.75rem_center] ps-3 pe-8"
    >
      <PaperOptions />
    </select>
  );
}
