import type { ReactNode } from 'react';
import { toast, Toaster } from 'sonner';
import { toastDuration, type Toast } from './toast';

export function showToast({ id, title, description, tone = 'success' }: Toast): void {
  toast[tone](title, { id, description });
}

export function ToastStack(): ReactNode {
  return (
    // Hides focus events from Sonner, which would move the focus back whenever Tab leaves a toast.
    <div
      onFocusCapture={(event) => {
        event.stopPropagation();
      }}
    >
      <Toaster
        position="bottom-right"
        visibleToasts={3}
        duration={toastDuration}
        toastOptions={{
          unstyled: true,
          classNames: {
            toast:
              'card flex w-full gap-3 p-4 font-sans text-base leading-snug text-ink shadow-lift wrap-anywhere focus-visible:outline-3! focus-visible:outline-solid! focus-visible:outline-accent!',
            error: 'border-danger! [&_[data-icon]]:text-danger',
            icon: 'mt-0.5 shrink-0 text-accent',
            title: 'font-semibold',
            description: 'text-sm text-soft!',
          },
        }}
      />
    </div>
  );
}
