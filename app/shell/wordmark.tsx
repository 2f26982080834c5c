import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useSite } from '~/ui/use-site';

/** A long name is set smaller, on two lines at most, which is what the navigation bar has room for. */
export function Wordmark(): ReactNode {
  const { name } = useSite();
  return (
    <Link
      to="/"
      translate="no"
      className={clsx(
        'inline-flex min-h-11 min-w-0 items-center gap-2.5 pe-2 font-serif font-medium',
        name.length > 14 ? 'text-base/tight sm:text-xl/tight' : 'text-2xl/tight',
      )}
    >
      <img src="/favicon.svg" alt="" width={30} height={30} className="shrink-0" />
      <span className="line-clamp-2 wrap-anywhere">{name}</span>
    </Link>
  );
}
