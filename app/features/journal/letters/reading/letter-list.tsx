import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatLongDate } from '~/lib/dates/partial-date';
import { letterPath } from '../letter';
import type { LetterList } from './list-letters.server';

interface Props {
  title: string;
  list: LetterList;
  /** For a list that may hold letters to several pets. */
  namesPets?: boolean;
  /** Goes under the title. */
  children?: ReactNode;
}

export function EarlierLetters({ title, list, namesPets = false, children }: Props): ReactNode {
  const { letters, isFirstPage, older } = list;
  if (letters.length === 0 && isFirstPage) return null;
  return (
    <section id="earlier" aria-labelledby="earlier-title" className="page-section mt-14">
      <h2 id="earlier-title" className="heading">
        {title}
      </h2>
      {children}
      <ul className="mt-5 grid grid-cols-1 gap-4">
        {letters.map(({ id, petName, writtenOn, isDraft, opening }) => (
          <li
            key={id}
            id={`letter-${id}`}
            tabIndex={-1}
            className="relative rounded-md border border-line bg-card px-5 py-4 hover:border-field sm:px-7 sm:py-5"
          >
            <p className="flex flex-wrap items-center justify-between gap-x-4">
              <Link
                to={letterPath(id)}
                aria-describedby={`opening-${id}`}
                className="written font-semibold text-accent after:absolute after:inset-0"
              >
                {namesPets
                  ? t`To ${petName}, ${{ date: formatLongDate(writtenOn) }}`
                  : formatLongDate(writtenOn)}
              </Link>
              {isDraft && (
                <span className="badge">
                  {t({ message: 'Draft', comment: 'A letter that is not finished' })}
                </span>
              )}
            </p>
            <p id={`opening-${id}`} dir="auto" className="written mt-1 line-clamp-3 font-serif">
              {opening}
            </p>
          </li>
        ))}
      </ul>
      <p className="mt-5 flex flex-wrap justify-between gap-3 empty:hidden">
        {!isFirstPage && (
          <Link to={{ search: '', hash: 'earlier' }} className="button-outline">
            {t`Newest letters`}
          </Link>
        )}
        {older && (
          <Link to={{ search: `before=${older}`, hash: 'earlier' }} className="button-outline ms-auto">
            {t`Older letters`}
          </Link>
        )}
      </p>
    </section>
  );
}
