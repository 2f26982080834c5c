import { useEffect, type ReactNode } from 'react';
import type { Notice } from '~/lib/notice';
import { Alert } from '~/ui/alert';
import { showNotice } from '~/ui/toast';
import { Toasts } from '~/ui/toasts';

export function Notices({ notice }: { notice: (Notice & { id: string }) | null }): ReactNode {
  useEffect(() => {
    if (notice) showNotice(notice);
  }, [notice]);

  const banner = notice && (
    <div className="page-narrow py-5">
      <Alert title={notice.title} tone={notice.tone === 'error' ? 'error' : 'note'}>
        {notice.description}
      </Alert>
    </div>
  );

  return (
    <>
      {/* An error also gets a banner, because a toast disappears too soon to read why. */}
      {notice?.tone === 'error' ? banner : notice && <noscript>{banner}</noscript>}
      <Toasts />
    </>
  );
}
