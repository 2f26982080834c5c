import type { ReactNode } from 'react';
import { Icon } from '~/ui/icon';

export function ChooserPager({ page, lastPage }: { page: number; lastPage: number }): ReactNode {
  if (lastPage === 1) return null;
  return (
    <nav aria-label="Pages" className="flex flex-wrap items-center justify-center gap-2">
      <button
        name="go"
        value={page - 1}
        disabled={page === 1}
        aria-label="Previous page"
        className="button-outline px-3"
      >
        <Icon name="left" />
      </button>
      <select
        name="page"
        defaultValue={page}
        aria-label="Page"
        className="min-h-11 rounded-xl border border-field bg-card px-2"
      >
        {Array.from({ length: lastPage }, (_, index) => (
          <option key={index} value={index + 1}>{`Page ${index + 1} of ${lastPage}`}</option>
        ))}
      </select>
      <button name="go" value="page" className="button-quiet">
        Go
      </button>
      <button
        name="go"
        value={page + 1}
        disabled={page === lastPage}
        aria-label="Next page"
        className="button-outline px-3"
      >
        <Icon name="right" />
      </button>
    </nav>
  );
}
