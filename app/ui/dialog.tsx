import { useEffect, useId, useRef, type ReactNode } from 'react';
import { Toasts } from './toasts';

interface Props {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. The browser traps focus, and it returns to the opener afterwards. */
export function Dialog({ title, onClose, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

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
      className="card m-auto w-[min(30rem,calc(100vw-2rem))] p-6 text-left font-sans text-base text-ink shadow-lift backdrop:bg-black/45 sm:p-8"
    >
      <h2 id={titleId} className="written mb-3 text-2xl">
        {title}
      </h2>
      {children}
      <Toasts />
    </dialog>
  );
}
