import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Alert } from '~/ui/alert';

export function GuestNote(): ReactNode {
  return (
    <Alert tone="note" className="mb-6">
      {t`Everything you made as a guest will move to this account, and your recovery link will stop working.`}
    </Alert>
  );
}
