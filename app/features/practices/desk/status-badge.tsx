import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Icon } from '~/ui/icon';
import type { statusOf } from './card-status';

export function StatusBadge({ status }: { status: ReturnType<typeof statusOf> | 'Accepted' }): ReactNode {
  return (
    <span
      key={status}
      className={clsx(
        'badge shrink-0 border',
        status === 'Accepted' ? 'border-accent bg-accent text-on-accent' : 'border-line',
        (status === 'Prepared' || status === 'Declined') && 'bg-card text-soft',
      )}
    >
      {status === 'Accepted' && <Icon name="check" className="size-4" />}
      {status}
    </span>
  );
}
