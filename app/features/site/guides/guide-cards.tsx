import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { href } from 'react-router';
import { portraitUrl } from '~/features/memorials/memorial';
import type { GuideSummary } from './guide-view';

export function GuideCards({ guides }: { guides: GuideSummary[] }): ReactNode {
  const inThrees = guides.length === 3;
  return (
    <ul className={clsx('mt-6 grid grid-cols-1 gap-4 md:grid-cols-2', inThrees && 'lg:grid-cols-3')}>
      {guides.map(({ slug, label, description, animal, theme, isForeign }) => (
        <li
          key={slug}
          className={clsx(
            'card relative flex items-start gap-4 p-4 transition-shadow hover:shadow-lift sm:gap-5 sm:p-5',
            inThrees && 'lg:flex-col lg:items-center lg:gap-4 lg:p-7 lg:text-center',
          )}
        >
          <img
            src={portraitUrl(animal, theme)}
            alt=""
            width={800}
            height={800}
            loading="lazy"
            className="h-22 w-18 shrink-0 rounded-t-[3rem] rounded-b-lg object-cover sm:h-29 sm:w-24"
          />
          <div className="min-w-0">
            <h3 className="text-lg leading-tight sm:text-xl">
              <a href={href('/:slug', { slug })} className="after:absolute after:inset-0 hover:underline">
                {label}
              </a>
            </h3>
            <p className="mt-1.5 text-sm text-soft">{description}</p>
            {isForeign && (
              <p className="badge mt-2">
                {t({ message: 'In English', comment: 'On the card of a guide that is not translated' })}
              </p>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}
