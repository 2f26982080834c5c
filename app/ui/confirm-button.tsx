import { useRef, useState, useEffect, type ComponentProps, type ReactNode } from 'react';
import { historySettled } from '~/lib/browser/back-button';
import { Dialog } from './dialog';

interface Props extends ComponentProps<'button'> {
  question: string;
  detail: string;
  confirmLabel: string;
  /** More to read, or further fields of the form. */
  more?: ReactNode;
}

/** A submit button that asks for confirmation first. */
export function ConfirmButton({ question, detail, confirmLabel, more, ...button }: Props): ReactNode {
  const submitter = useRef<HTMLButtonElement>(null);
  const [asking, setAsking] = useState(false);
  const [confirmed, setConfirmed] = useState(false);
  const close = (): void => {
    setAsking(false);
  };

  // The dialog's entry leaves the history first, since the form may navigate. Its fields stay until they are sent.
  useEffect(() => {
    if (!confirmed) return;
    void historySettled().then(() => {
      submitter.current?.click();
      setConfirmed(false);
      setAsking(false);
    });
  }, [confirmed]);

  return (
    <>
      <button
        {...button}
        ref={submitter}
        type="submit"
        onClick={(event) => {
          if (confirmed) return;
          event.preventDefault();
          setAsking(true);
        }}
      />
      {asking && (
        <Dialog title={question} onClose={close} closesOnBack={!confirmed}>
          <p className="written text-soft">{detail}</p>
          {more}
          <div className="mt-6 flex flex-wrap justify-end gap-3">
            <button type="button" className="button-outline" onClick={close}>
              Cancel
            </button>
            <button
              type="button"
              className="button"
              onClick={() => {
                setConfirmed(true);
              }}
            >
              {confirmLabel}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
