import type { ReactNode } from 'react';
import { Link } from 'react-router';

export function Wordmark(): ReactNode {
  return (
    <Link
      to="/"
      translate="no"
      className="inline-flex min-h-11 items-center gap-2.5 font-serif text-2xl font-medium"
    >
      <img src="/favicon.svg" alt="" width={30} height={30} />
      Pawlight
    </Link>
  );
}
