import type { ReactNode } from 'react';
import { Alert } from '~/ui/alert';
import { Choice } from '~/ui/choice';

export function OldLinksWarning({ chosen = false }: { chosen?: boolean }): ReactNode {
  return (
    <Alert tone="note" title="Its old links still work">
      <p className="mb-3">
        This page has been public, so anyone who saved or shared its address can still open it.
      </p>
      <Choice
        type="checkbox"
        name="retireOldLinks"
        defaultChecked={chosen}
        label="Retire the old links"
        detail="The page gets a new address that is hard to guess, and its earlier custom addresses stop working. Its long permanent address keeps working, so to shut everyone out, add a password as well."
      />
    </Alert>
  );
}
