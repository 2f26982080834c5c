import clsx from 'clsx';
import { useEffect, useRef, type ReactNode } from 'react';
import { Icon } from './icon';

interface Props {
  title?: string;
  tone?: 'error' | 'note';
  className?: string;
  /** For an alert far from the button that caused it. It scrolls into view for each new value of this. */
  scrollFor?: unknown;
  children?: ReactNode;
}

export function Alert({ title, tone = 'error', className, scrollFor, children }: Props): ReactNode {
  const isError = tone === 'error';
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (scrollFor) element.current?.scrollIntoView({ block: 'nearest' });
  }, [scrollFor]);

  return (
    <div
      ref={element}
      role={isError ? 'alert' : 'status'}
      className={clsx(
        'flex gap-3 rounded-2xl border p-4 text-start',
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
