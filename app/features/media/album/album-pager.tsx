import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Icon } from '~/ui/icon';
import { pageOf, type AlbumSlice } from './album';

export function AlbumPager({ part, mode }: { part: AlbumSlice; mode?: 'arrange' | 'choose' }): ReactNode {
  const [page, last] = [pageOf(part.start), pageOf(part.total - 1)];
  if (last === 1) return null;
  const to = (number: number): string => `?${mode ? `${mode}=on&` : ''}page=${number}`;
  const numbers = [...new Set([1, page - 1, page, page + 1, last])].filter((n) => n >= 1 && n <= last);

  return (
    <nav aria-label={t`Album pages`} className="flex flex-wrap items-center justify-center gap-1">
      {page > 1 && (
        <Link to={to(page - 1)} rel="prev" aria-label={t`Previous page`} className="button-outline px-3">
          <Icon name="left" />
        </Link>
      )}
      {numbers.map((number) => (
        <Link
          key={number}
          to={to(number)}
          aria-label={t`Page ${number} of ${{ total: last }}`}
          aria-current={number === page ? 'page' : undefined}
          className={number === page ? 'button min-h-11 min-w-11 px-3' : 'button-quiet'}
        >
          {number}
        </Link>
      ))}
      {page < last && (
        <Link to={to(page + 1)} rel="next" aria-label={t`Next page`} className="button-outline px-3">
          <Icon name="right" />
        </Link>
      )}
    </nav>
  );
}
