import { t } from '@lingui/core/macro';
import { useRef, useState, type ReactNode } from 'react';
import { Alert } from './alert';
import { ConfirmDialog } from './confirm-dialog';

/** Says that a form opened with changes from an earlier visit, which are not saved yet. */
export function KeptNote({
  onDiscard,
  children,
}: {
  onDiscard: () => void;
  children?: ReactNode;
}): ReactNode {
  const opener = useRef<HTMLButtonElement>(null);
  const [asking, setAsking] = useState(false);
  return (
    <Alert tone="note" title={t`We kept your unsaved changes`}>
      {children}
      <button
        ref={opener}
        type="button"
        className="link min-h-11"
        onClick={() => {
          setAsking(true);
        }}
      >
        {t({ message: 'Discard them', comment: 'The unsaved changes' })}
      </button>
      {asking && (
        <ConfirmDialog
          question={t`Discard your unsaved changes?`}
          detail={t`The form goes back to what was last saved.`}
          confirmLabel={t`Yes, discard`}
          opener={opener}
          onConfirm={onDiscard}
          onClose={() => {
            setAsking(false);
          }}
        />
      )}
    </Alert>
  );
}
