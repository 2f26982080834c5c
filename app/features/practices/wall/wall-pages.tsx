import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Icon } from '~/ui/icon';
import type { Paging } from './wall';

interface Props extends Paging {
  linkTo: (page: number) => string;
}

export function WallPages({ page, pageCount, linkTo }: Props): ReactNode {
  if (pageCount === 1) return null;
  return (
    <nav
      aria-label={t`Pages of the wall`}
      className="flex flex-wrap items-center justify-center gap-x-3 gap-y-2"
    >
      <p className="w-full text-center text-sm text-soft">{t`Page ${page} of ${pageCount}`}</p>
      {page > 1 && (
        <a href={linkTo(page - 1)} rel="prev" className="button-outline ps-4">
          <Icon name="left" />
          {t`Newer`}
        </a>
      )}
      {page < pageCount && (
        <a href={linkTo(page + 1)} rel="next" className="button-outline pe-4">
          {t`Older`}
          <Icon name="right" />
        </a>
      )}
    </nav>
  );
}
