import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Icon } from './icon';

interface Props {
  title?: string;
  tone?: 'error' | 'note';
  className?: string;
  children?: ReactNode;
}

export function Alert({ title, tone = 'error', className, children }: Props): ReactNode {
  const isError = tone === 'error';
  return (
    <div
      role={isError ? 'alert' : 'status'}
      className={clsx(
        'flex gap-3 rounded-2xl border p-4 text-left',
        isError ? 'border-danger bg-card' : 'border-line bg-tint',
        className,
      )}
    >
      <Icon name="alert" className={clsx('mt-0.5 size-6', isError ? 'text-danger' : 'text-accent')} />
      <div className="min-w-0 flex-1 wrap-anywhere">
        {title && <p className={clsx('font-semibold', isError && 'text-danger')}>{title}</p>}
        {children}
      </div>
    </div>
  );
}
