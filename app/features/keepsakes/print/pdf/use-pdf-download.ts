import { useEffect, useState } from 'react';
import { offlineMessage, timeoutSignal } from '~/lib/browser/fetch-json';
import { minute } from '~/lib/dates/time';
import { outageMessage } from '~/lib/notice';
import { pdfSentCookie } from './pdf-sent-cookie';

/** Someone who has stopped the request in their browser gets the button back after this. */
const patience = 2 * minute;

export interface PdfDownload {
  isCover: boolean;
  /** The choices that it was asked for with. */
  choices: string;
  step: 'making' | 'sent' | 'failed';
  news: string;
}

/**
 * The latest download, forgotten once it is over and `choices` have changed. The browser does the download itself, so
 * a large book never has to fit in a phone's memory.
 */
export function usePdfDownload(
  choices: string,
  makingNews: string,
): {
  download: PdfDownload | null;
  start: (address: string, isCover: boolean) => Promise<void>;
} {
  const [download, setDownload] = useState<PdfDownload | null>(null);
  if (download && download.step !== 'making' && download.choices !== choices) setDownload(null);

  useEffect(() => {
    if (download?.step !== 'making') return;
    const giveUp = (): void => {
      setDownload(null);
    };
    const watch = setInterval(() => {
      if (document.cookie.includes(`${pdfSentCookie}=`))
        setDownload({ ...download, step: 'sent', news: 'Your PDF is ready. Look for it in your downloads.' });
    }, 250);
    const timer = setTimeout(giveUp, patience);
    addEventListener('pageshow', giveUp);
    return () => {
      clearInterval(watch);
      clearTimeout(timer);
      removeEventListener('pageshow', giveUp);
    };
  }, [download]);

  async function start(address: string, isCover: boolean): Promise<void> {
    // A second request would make the browser abandon the first.
    if (download?.step === 'making') return;
    document.cookie = `${pdfSentCookie}=; Path=/; Max-Age=0`;
    setDownload({
      isCover,
      choices,
      step: 'making',
      news: makingNews,
    });
    const screen = location.pathname;
    const problem = await whyUnreachable(address);
    if (problem) setDownload({ isCover, choices, step: 'failed', news: problem });
    else if (location.pathname === screen) location.assign(address);
  }

  return { download, start };
}

/** A download that cannot reach the site puts the browser's error page in place of ours. HEAD makes no PDF. */
async function whyUnreachable(address: string): Promise<string | null> {
  try {
    const { status } = await fetch(address, { method: 'HEAD', redirect: 'manual', signal: timeoutSignal() });
    return status >= 500 ? outageMessage : null;
  } catch {
    return offlineMessage();
  }
}
