import type { ReactNode } from 'react';
import { ConfirmButton } from '~/ui/confirm-button';
import type { Memory, WallRights } from './memory';

export function MemoryButtons({
  memory: { status, mine, ownersOnly },
  can,
}: {
  memory: Memory;
  can: Pick<WallRights, 'screen' | 'moderate'>;
}): ReactNode {
  const canApproveOrHide = can.moderate || (can.screen && status === 'waiting');
  return (
    <>
      {ownersOnly && status === 'approved' && (
        <button name="intent" value="show" className="button-quiet">
          Let visitors see it
        </button>
      )}
      {canApproveOrHide && status !== 'approved' && (
        <button
          name="intent"
          value="approve"
          className={status === 'waiting' ? 'button mr-2 min-h-11' : 'button-quiet'}
        >
          <span key={status}>{status === 'waiting' ? 'Approve' : 'Show again'}</span>
        </button>
      )}
      {canApproveOrHide && status !== 'hidden' && (
        <button name="intent" value="hide" className="button-quiet">
          Hide
        </button>
      )}
      {can.moderate && (
        <ConfirmButton
          name="intent"
          value="delete"
          className="button-quiet"
          question="Delete this memory?"
          detail="It will be gone for good."
          confirmLabel="Delete memory"
        >
          Delete
        </ConfirmButton>
      )}
      {mine && !can.moderate && (
        <ConfirmButton
          name="intent"
          value="withdraw"
          className="button-quiet"
          question="Remove your memory?"
          detail="It will be gone for good."
          confirmLabel="Yes, remove"
        >
          Remove my memory
        </ConfirmButton>
      )}
    </>
  );
}
