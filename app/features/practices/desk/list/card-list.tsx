import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Form, href, Link } from 'react-router';
import { Alert } from '~/ui/alert';
import { Icon } from '~/ui/icon';
import { CardRows } from './card-rows';
import type { DeskList, ListQuery } from './desk-view';

export function CardList({ list, problem }: { list: DeskList; problem: string | undefined }): ReactNode {
  const { rows, search, onlyExpiring, page, hasOlder, isLong } = list;
  const isNarrowed = search !== '' || onlyExpiring;
  return (
    <section id="cards" aria-labelledby="cards-title" className="grid scroll-mt-20 grid-cols-1 gap-4">
      <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-3">
        <h2 id="cards-title" key={String(onlyExpiring)} className="text-2xl">
          {onlyExpiring ? t`Pages that will be erased` : t`Pages`}
        </h2>
        {(isLong || search) && (
          <Form action={`${href('/practice')}#cards`} role="search" className="flex gap-2 max-sm:w-full">
            <input
              key={search}
              type="search"
              name="q"
              aria-label={t`Pet’s name to find`}
              placeholder={t`Find a pet`}
              defaultValue={search}
              autoComplete="off"
              className="input"
            />
            <button aria-label={t`Search`} className="button-outline px-3.5">
              <Icon name="search" />
            </button>
          </Form>
        )}
      </div>
      {problem && <Alert scrollFor={problem}>{problem}</Alert>}
      {rows.length > 0 ? (
        <CardRows rows={rows} />
      ) : (
        <p className="rounded-card border border-dashed border-field p-6 text-center text-soft">
          {isNarrowed || page > 1 ? t`No pages match.` : t`The pages that you make will be listed here.`}
        </p>
      )}
      {(page > 1 || hasOlder || isNarrowed) && (
        <nav aria-label={t`More pages`} className="flex flex-wrap justify-center gap-3">
          {page > 1 && (
            <Link to={listPath({ ...list, page: page - 1 })} className="button-outline">{t`Newer`}</Link>
          )}
          {hasOlder && (
            <Link to={listPath({ ...list, page: page + 1 })} className="button-outline">{t`Older`}</Link>
          )}
          {isNarrowed && (
            <Link to={`${href('/practice')}#cards`} className="button-quiet">{t`Show all pages`}</Link>
          )}
        </nav>
      )}
      <p className="text-sm text-soft">{t`A page that no family accepts is erased after a year, and we tell you 30 days before. Once a page is accepted it is the family’s alone. Only its name and the days that it was prepared and accepted stay here, for a year.`}</p>
    </section>
  );
}

function listPath({ search, onlyExpiring, page }: ListQuery): string {
  const query = new URLSearchParams({
    ...(search && { q: search }),
    ...(onlyExpiring && { show: 'expiring' }),
    page: String(page),
  });
  return `${href('/practice')}?${query}#cards`;
}
