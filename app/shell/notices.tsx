import { useEffect, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import type { Notice } from '~/lib/notice';
import { Alert } from '~/ui/alert';
import FlashToast from '~/ui/flash-toast.island';
import { Island } from '~/ui/island';
import { Toasts } from '~/ui/toasts';
import { takeNextPageError } from './next-page-error';

/** Shows what the last page left: an error as a banner, which stays, and anything else as a toast. */
export function Notices({ notice }: { notice: (Notice & { id: string }) | null }): ReactNode {
  const { key } = useLocation();
  const [clientError, setClientError] = useState<Notice>();
  useEffect(() => {
    takeNextPageError(setClientError);
  }, [key]);

  const shown = clientError ?? notice;
  const banner = shown && (
    <div className="page-narrow py-5">
      <Alert title={shown.title} tone={shown.tone === 'error' ? 'error' : 'note'} scrollFor={shown}>
        {shown.description}
      </Alert>
    </div>
  );

  return (
    <>
      {shown?.tone === 'error' ? banner : shown && <noscript>{banner}</noscript>}
      {notice && notice.tone !== 'error' && (
        <Island when="idle">
          <FlashToast notice={notice} />
        </Island>
      )}
      <Toasts />
    </>
  );
}
