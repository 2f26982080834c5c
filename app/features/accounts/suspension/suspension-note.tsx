import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Alert } from '~/ui/alert';

export function SuspensionNote({ explanation }: { explanation: string }): ReactNode {
  return (
    <Alert title={t`This account is suspended`} className="mb-6">
      {explanation}
    </Alert>
  );
}
