import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Icon } from './icon';

/** A link that goes above a page's title. A long label is truncated to one line. */
export function BackLink({ to, children }: { to: string; children: string }): ReactNode {
  return (
    <Link to={to} className="button-quiet -ms-3 max-w-full">
      <Icon name="left" />
      <span dir="auto" className="truncate py-0.5">
        {children}
      </span>
    </Link>
  );
}
