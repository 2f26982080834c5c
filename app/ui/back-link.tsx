import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Icon } from './icon';

/** Stands above a page's title. It keeps to one line, however long a name it holds. */
export function BackLink({ to, children }: { to: string; children: string }): ReactNode {
  return (
    <Link to={to} className="button-quiet -ml-3 max-w-full">
      <Icon name="left" />
      <span dir="auto" className="truncate py-0.5">
        {children}
      </span>
    </Link>
  );
}
