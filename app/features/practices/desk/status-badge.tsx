import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Icon } from '~/ui/icon';
import type { statusOf } from './card-status';

export function StatusBadge({ status }: { status: ReturnType<typeof statusOf> | 'accepted' }): ReactNode {
  const labels = {
    prepared: t({ message: 'Prepared', context: 'Status of a page at a practice’s desk' }),
    given: t({ message: 'Given', context: 'Status of a page at a practice’s desk' }),
    declined: t({ message: 'Declined', context: 'Status of a page at a practice’s desk' }),
    accepted: t({ message: 'Accepted', context: 'Status of a page at a practice’s desk' }),
  };
  return (
    <span
      key={status}
      className={clsx(
        'badge shrink-0 border',
        status === 'accepted' ? 'border-accent bg-accent text-on-accent' : 'border-line',
        (status === 'prepared' || status === 'declined') && 'bg-card text-soft',
      )}
    >
      {status === 'accepted' && <Icon name="check" className="size-4" />}
      {labels[status]}
    </span>
  );
}
