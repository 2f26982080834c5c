import { useEffect, useId, useRef, type ReactNode } from 'react';
import { Toasts } from './toasts';
import { useCloseOnBack } from './use-close-on-back';

interface Props {
  title: string;
  onClose: () => void;
  /** False for a dialog that the router opened in answer to Back. */
  closesOnBack?: boolean;
  children: ReactNode;
}

/** Open for as long as it is rendered. The browser traps focus, and it returns to the opener afterwards. */
export function Dialog({ title, onClose, closesOnBack, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useCloseOnBack(onClose, closesOnBack);

  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onClose={onClose}
      className="card fixed inset-0 m-auto h-fit w-[min(30rem,calc(100vw-2rem))] p-6 text-start font-sans text-base text-ink shadow-lift backdrop:bg-black/45 sm:p-8"
    >
      <h2 id={titleId} className="written mb-3 text-2xl">
        {title}
      </h2>
      {children}
      <Toasts />
    </dialog>
  );
}
