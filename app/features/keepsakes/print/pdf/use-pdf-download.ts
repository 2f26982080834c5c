import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { offlineMessage, timeoutSignal } from '~/lib/browser/fetch-json';
import { outageMessage } from '~/lib/notice';
import { forgetPdfSent, usePdfSent } from './use-pdf-sent';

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

  usePdfSent(download?.step === 'making', {
    sent: () =>
      setDownload(
        download && { ...download, step: 'sent', news: t`Your PDF is ready. Look for it in your downloads.` },
      ),
    givenUp: () => setDownload(null),
  });

  async function start(address: string, isCover: boolean): Promise<void> {
    // A second request would make the browser abandon the first.
    if (download?.step === 'making') return;
    forgetPdfSent();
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
    return status >= 500 ? outageMessage() : null;
  } catch {
    return offlineMessage();
  }
}
