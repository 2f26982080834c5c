import { useEffect, type ReactNode } from 'react';
import { Toaster } from 'sonner';
import type { Notice } from '~/lib/notice';
import { Alert } from '~/ui/alert';
import { showNotice } from '~/ui/toast';

export function Notices({ notice }: { notice: (Notice & { id: string }) | null }): ReactNode {
  useEffect(() => {
    if (notice) showNotice(notice);
  }, [notice]);

  const banner = notice && (
    <div className="page-narrow pt-6">
      <Alert title={notice.title} tone={notice.tone === 'error' ? 'error' : 'note'}>
        {notice.description}
      </Alert>
    </div>
  );

  return (
    <>
      {/* Someone who was turned away needs longer than a toast to read why. */}
      {notice?.tone === 'error' ? banner : notice && <noscript>{banner}</noscript>}
      <Toaster
        position="bottom-right"
        visibleToasts={3}
        duration={4000}
        toastOptions={{
          unstyled: true,
          classNames: {
            toast:
              'card flex w-full gap-3 p-4 font-sans text-base leading-snug text-ink shadow-lift wrap-anywhere',
            error: 'border-danger! [&_[data-icon]]:text-danger',
            icon: 'mt-0.5 shrink-0 text-accent',
            title: 'font-semibold',
            description: 'text-sm text-soft!',
          },
        }}
      />
    </>
  );
}
