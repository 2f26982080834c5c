import { t } from '@lingui/core/macro';
import { useRef, useState, type ReactNode } from 'react';
import { ConfirmDialog } from '~/ui/confirm-dialog';

export function DiscardButton({ label, onDiscard }: { label: string; onDiscard: () => void }): ReactNode {
  const opener = useRef<HTMLButtonElement>(null);
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button
        ref={opener}
        type="button"
        className="link-faint noscript:hidden"
        onClick={() => setAsking(true)}
      >
        {label}
      </button>
      {asking && (
        <ConfirmDialog
          question={t`Discard what is in this form?`}
          detail={t`It has not been saved.`}
          confirmLabel={t`Yes, discard`}
          opener={opener}
          onConfirm={onDiscard}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
