import type { ReactNode } from 'react';
import { toast, Toaster } from 'sonner';
import { toastDuration, type Toast } from './toast';

export function showToast({ id, title, description, tone = 'success' }: Toast): void {
  toast[tone](title, { id, description });
}

export function ToastStack(): ReactNode {
  return (
    <Toaster
      position="bottom-right"
      visibleToasts={3}
      duration={toastDuration}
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
  );
}
