import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href, Link } from 'react-router';
import { Icon } from '~/ui/icon';

/** Leads staff to their practice's desk. */
export function DeskLink({ practiceName }: { practiceName: string }): ReactNode {
  return (
    <div className="page pt-6">
      <Link
        to={href('/practice')}
        className="card flex items-center justify-between gap-3 px-5 py-3 hover:bg-tint"
      >
        <span className="min-w-0">
          <bdi className="written block font-serif text-lg">{practiceName}</bdi>
          <span className="text-sm font-semibold text-accent">
            {t({ message: 'Open the desk', comment: 'The desk is a practice’s work screen' })}
          </span>
        </span>
        <Icon name="right" className="size-6 text-accent" />
      </Link>
    </div>
  );
}
