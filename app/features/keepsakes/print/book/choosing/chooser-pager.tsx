import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Icon } from '~/ui/icon';

export function ChooserPager({ page, lastPage }: { page: number; lastPage: number }): ReactNode {
  if (lastPage === 1) return null;
  return (
    <nav aria-label={t`Pages`} className="flex flex-wrap items-center justify-center gap-2">
      <button
        name="go"
        value={page - 1}
        disabled={page === 1}
        aria-label={t`Previous page`}
        className="button-outline px-3"
      >
        <Icon name="left" />
      </button>
      <select
        name="page"
        defaultValue={page}
        aria-label={t`Page`}
        className="min-h-11 rounded-xl border border-field bg-card px-2"
      >
        {Array.from({ length: lastPage }, (_, index) => (
          <option
            key={index}
            value={index + 1}
          >{t`Page ${{ number: index + 1 }} of ${{ total: lastPage }}`}</option>
        ))}
      </select>
      <button name="go" value="page" className="button-quiet">
        {t({ message: 'Go', context: 'to a page', comment: 'On a button: go to the chosen page' })}
      </button>
      <button
        name="go"
        value={page + 1}
        disabled={page === lastPage}
        aria-label={t`Next page`}
        className="button-outline px-3"
      >
        <Icon name="right" />
      </button>
    </nav>
  );
}
