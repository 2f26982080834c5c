import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatDate } from '~/lib/dates/partial-date';
import { Icon } from '~/ui/icon';
import type { Paged } from './paging';

export function EmptyState({ children }: { children: string }): ReactNode {
  return (
    <p className="flex items-center gap-3 rounded-card border border-dashed border-field p-5 text-soft sm:px-7">
      <Icon name="check" className="size-6 text-accent" />
      {children}
    </p>
  );
}

/** In UTC, as the server's own log is. */
export function UtcTime({ time }: { time: string }): ReactNode {
  return <time dateTime={time}>{`${formatDate(time.slice(0, 10))}, ${time.slice(11, 16)} UTC`}</time>;
}

export function Pager({
  page,
  hasMore,
  find,
}: Omit<Paged<unknown>, 'entries'> & { find?: string }): ReactNode {
  if (page === 1 && !hasMore) return null;
  const search = find ? `&${new URLSearchParams({ find }).toString()}` : '';
  return (
    <nav aria-label="Pages" className="mt-6 flex gap-3">
      {page > 1 && (
        <Link to={`?page=${page - 1}${search}`} className="button-outline">
          Previous
        </Link>
      )}
      {hasMore && (
        <Link to={`?page=${page + 1}${search}`} className="button-outline ms-auto">
          Next
        </Link>
      )}
    </nav>
  );
}
