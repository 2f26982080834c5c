import type { ReactNode } from 'react';
import { Alert } from './alert';

/** Says that a form opened with changes from an earlier visit, which are not saved yet. */
export function KeptNote({
  onDiscard,
  children,
}: {
  onDiscard: () => void;
  children?: ReactNode;
}): ReactNode {
  return (
    <Alert tone="note" title="We kept your unsaved changes">
      {children}
      <button type="button" className="link min-h-11" onClick={onDiscard}>
        Discard them
      </button>
    </Alert>
  );
}
