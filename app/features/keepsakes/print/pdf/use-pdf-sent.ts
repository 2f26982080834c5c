import { useEffect, useEffectEvent } from 'react';
import { minute } from '~/lib/dates/time';
import { pdfSentCookie } from './pdf-sent-cookie';

/** Someone who has stopped the request in their browser gets the button back after this. */
const patience = 2 * minute;

/** Call before asking for a PDF. */
export function forgetPdfSent(): void {
  document.cookie = `${pdfSentCookie}=; Path=/; Max-Age=0`;
}

/** While a PDF is being made, waits for the browser to begin downloading it. */
export function usePdfSent(isMaking: boolean, on: { sent: () => void; givenUp: () => void }): void {
  const check = useEffectEvent(() => {
    if (document.cookie.includes(`${pdfSentCookie}=`)) on.sent();
  });
  const giveUp = useEffectEvent(on.givenUp);
  useEffect(() => {
    if (!isMaking) return;
    const watch = setInterval(check, 250);
    const timer = setTimeout(giveUp, patience);
    addEventListener('pageshow', giveUp);
    return () => {
      clearInterval(watch);
      clearTimeout(timer);
      removeEventListener('pageshow', giveUp);
    };
  }, [isMaking]);
}
