import { t } from '@lingui/core/macro';
import { useEffect, useRef, type ReactNode, type RefObject } from 'react';
import { Dialog } from './dialog';

export interface Question {
  question: string;
  detail: string;
  confirmLabel: string;
  /** More to read, or further fields of the form. */
  more?: ReactNode;
}

interface Props extends Question {
  /** The button that opened it. */
  opener: RefObject<HTMLElement | null>;
  closesOnBack?: boolean;
  onConfirm: () => void;
  onClose: () => void;
}

export function ConfirmDialog({
  question,
  detail,
  confirmLabel,
  more,
  opener,
  closesOnBack,
  onConfirm,
  onClose,
}: Props): ReactNode {
  const answers = useRef<HTMLDivElement>(null);

  // The answer must not open under the finger, where a slow second tap would give it.
  useEffect(() => {
    const [asked = 0, offered = 0] = [opener, answers].map(
      ({ current }) => current?.getBoundingClientRect().top,
    );
    if (Math.abs(asked - offered) < 56)
      answers.current?.closest('dialog')?.style.setProperty('bottom', '14rem');
  }, [opener]);

  return (
    <Dialog title={question} onClose={onClose} closesOnBack={closesOnBack}>
      <p className="written text-soft">{detail}</p>
      {more}
      <div ref={answers} className="mt-6 flex flex-wrap justify-end gap-3">
        <button type="button" className="button-outline" onClick={onClose}>
          {t`Cancel`}
        </button>
        <button type="button" className="button" onClick={onConfirm}>
          {confirmLabel}
        </button>
      </div>
    </Dialog>
  );
}
