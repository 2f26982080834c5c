import clsx from 'clsx';
import { useEffect, useState, type ReactNode } from 'react';
import { Icon } from './icon';
import { addToastOutlet, dismissToast, type ShownToast } from './toast';

/**
 * The page renders this once, and so does each modal dialog, because a modal covers everything outside it and
 * hides it from screen readers. The live region exists while empty, or its first toast would not be spoken.
 */
export function Toasts(): ReactNode {
  const [toasts, setToasts] = useState<ShownToast[]>([]);
  useEffect(() => addToastOutlet(setToasts), []);

  return (
    <div
      data-toasts
      aria-live="polite"
      className="pointer-events-none fixed inset-x-4 bottom-4 z-[10000] grid gap-2 sm:end-6 sm:bottom-6 sm:start-auto sm:w-89 print:hidden"
    >
      {toasts.map((toast) => {
        const isError = toast.tone === 'error';
        const dismiss = (): void => {
          dismissToast(toast);
        };
        return (
          <div
            key={toast.key}
            data-toast
            className={clsx(
              'card pointer-events-auto flex animate-[appear_0.4s_ease-out] gap-3 p-4 text-start font-sans text-base leading-snug text-ink shadow-lift',
              isError && 'border-danger',
            )}
            onClick={dismiss}
            onTouchMove={dismiss}
          >
            <Icon
              name={isError ? 'alert' : 'check'}
              className={clsx('size-6 rounded-full', isError ? 'text-danger' : 'bg-accent p-1 text-card')}
            />
            <div className="min-w-0 wrap-anywhere">
              <p className="font-semibold">{toast.title}</p>
              {toast.description && <p className="text-sm text-soft">{toast.description}</p>}
            </div>
          </div>
        );
      })}
    </div>
  );
}
