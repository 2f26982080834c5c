import { useRef, useState, type ComponentProps, type ReactNode } from 'react';
import { Dialog } from './dialog';

interface Props extends ComponentProps<'button'> {
  question: string;
  detail: string;
  confirmLabel: string;
}

/** A submit button that asks for confirmation first. */
export function ConfirmButton({ question, detail, confirmLabel, ...button }: Props): ReactNode {
  const submitter = useRef<HTMLButtonElement>(null);
  const [asking, setAsking] = useState(false);
  const close = (): void => {
    setAsking(false);
  };

  return (
    <>
      <button
        {...button}
        ref={submitter}
        type="submit"
        onClick={(event) => {
          event.preventDefault();
          setAsking(true);
        }}
      />
      {asking && (
        <Dialog title={question} onClose={close}>
          <p className="written text-soft">{detail}</p>
          <div className="mt-6 flex flex-wrap justify-end gap-3">
            <button type="button" className="button-outline" onClick={close}>
              Cancel
            </button>
            <button
              type="button"
              className="button"
              onClick={() => {
                close();
                submitter.current?.form?.requestSubmit(submitter.current);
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
