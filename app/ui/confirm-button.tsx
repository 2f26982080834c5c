import { useRef, useState, useEffect, type ComponentProps, type ReactNode } from 'react';
import { historySettled } from '~/lib/browser/back-button';
import { ConfirmDialog, type Question } from './confirm-dialog';

type Props = Question & ComponentProps<'button'>;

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
        <ConfirmDialog
          {...{ question, detail, confirmLabel, more }}
          opener={submitter}
          closesOnBack={!confirmed}
          onClose={close}
          onConfirm={() => {
            setConfirmed(true);
          }}
        />
      )}
    </>
  );
}
