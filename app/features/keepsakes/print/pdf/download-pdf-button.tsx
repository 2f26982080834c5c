import { useEffect, useState, type MouseEvent, type ReactNode } from 'react';
import { minute } from '~/lib/dates/time';
import { pdfSentCookie } from './pdf-sent-cookie';

/** Someone who has stopped the request in their browser gets the button back after this. */
const patience = 2 * minute;

const news = {
  idle: '',
  making: 'Making your PDF. A long book can take a minute.',
  sent: 'Your PDF is ready. Look for it in your downloads.',
};

/** Sends its form to `action`. The browser does the download itself, so a large book never has to fit in a phone's memory. */
export function DownloadPdfButton({ action, isForCover }: { action: string; isForCover?: true }): ReactNode {
  const [state, setState] = useState<keyof typeof news>('idle');

  useEffect(() => {
    if (state !== 'making') return;
    const giveUp = (): void => {
      setState('idle');
    };
    const watch = setInterval(() => {
      if (document.cookie.includes(`${pdfSentCookie}=`)) setState('sent');
    }, 250);
    const timer = setTimeout(giveUp, patience);
    addEventListener('pageshow', giveUp);
    return () => {
      clearInterval(watch);
      clearTimeout(timer);
      removeEventListener('pageshow', giveUp);
    };
  }, [state]);

  function start(event: MouseEvent): void {
    // A second request would make the browser abandon the first.
    if (state === 'making') event.preventDefault();
    else document.cookie = `${pdfSentCookie}=; Path=/; Max-Age=0`;
    setState('making');
  }

  return (
    <div className="grid grid-cols-1 gap-1.5">
      <button
        formAction={action}
        name={isForCover && 'cover'}
        onClick={start}
        aria-disabled={state === 'making'}
        className="button"
      >
        {state === 'making' && (
          <span className="size-4 animate-spin rounded-full border-2 border-current border-e-transparent" />
        )}
        {isForCover ? 'Download the cover' : 'Download PDF'}
      </button>
      <p role="status" className="min-h-6 text-center text-sm text-soft">
        {news[state]}
      </p>
    </div>
  );
}
