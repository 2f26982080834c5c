import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { returnPathOf, withReturnPath } from './return-path';

/** A link between the account pages, which remembers where the visitor was going. */
export function AccountLink({ to, children }: { to: string; children: ReactNode }): ReactNode {
  const [query] = useSearchParams();
  return (
    <Link to={withReturnPath(to, returnPathOf(query))} className="link inline-flex min-h-11 items-center">
      {children}
    </Link>
  );
}
