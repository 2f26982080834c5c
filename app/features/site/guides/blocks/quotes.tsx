import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import { useId, type ReactNode } from 'react';
import { href } from 'react-router';
import { currentLanguage } from '~/lib/language/current-language';
import CopyButton from '~/ui/copy-button.island';
import { Island } from '~/ui/island';
import type { Quote } from '../guide';

export function Quotes({ quotes, featured }: { quotes: Quote[]; featured: boolean }): ReactNode {
  return (
    <ul className="space-y-4">
      {quotes.map((quote) => (
        <QuoteCard key={quote.text} quote={quote} featured={featured} />
      ))}
    </ul>
  );
}

function QuoteCard({ quote, featured }: { quote: Quote; featured: boolean }): ReactNode {
  const id = useId();
  const { text, author = 'Pawlight', after } = quote;
  // Pawlight's own quotes may be used without credit. Other authors' keep their attribution.
  const textToCopy = author === 'Pawlight' ? text : `${text} — ${author}`;
  return (
    <li
      className={clsx(
        'px-5 pb-2 sm:px-7',
        featured ? 'rounded-card bg-tint pt-7 text-center sm:pb-4' : 'card pt-5',
      )}
    >
      <figure>
        {featured && (
          <span
            aria-hidden="true"
            className="block h-9 font-serif text-6xl leading-none text-accent before:content-['“']"
          />
        )}
        <blockquote
          dir="auto"
          id={id}
          className={clsx(
            'written font-serif italic',
            featured ? 'text-xl text-balance sm:text-[1.625rem]' : 'text-lg',
          )}
        >
          {text}
        </blockquote>
        <figcaption className="mt-2 text-sm text-soft">
          {after ? `${author}, after ${after}` : author}
        </figcaption>
      </figure>
      <div
        lang={currentLanguage()}
        className={clsx(
          '-mx-3 flex flex-wrap print:hidden',
          featured ? 'mt-1 justify-center' : 'sm:justify-end',
          !featured && !after && author.length < 30 && 'sm:-mt-8',
        )}
      >
        <a
          href={`${href('/create')}?quote=${encodeURIComponent(textToCopy)}`}
          rel="nofollow"
          aria-describedby={id}
          className="button-quiet text-sm"
        >
          {t`Use in my memorial`}
        </a>
        <Island when="visible">
          <CopyButton text={textToCopy} describedBy={id} />
        </Island>
      </div>
    </li>
  );
}

export function Wording({ wording }: { wording: { when: string; text: string }[] }): ReactNode {
  const id = useId();
  return (
    <ul className="space-y-4">
      {wording.map(({ when, text }, index) => (
        <li key={text} className="card px-5 pt-2 pb-5 sm:px-7">
          <div className="flex items-center justify-between gap-2">
            <p id={`${id}-${index}`} className="py-2 text-sm leading-snug font-semibold text-soft">
              {when}
            </p>
            <div className="-me-3 shrink-0" lang={currentLanguage()}>
              <Island when="visible">
                <CopyButton text={text} describedBy={`${id}-${index}`} />
              </Island>
            </div>
          </div>
          <p className="written font-serif">{text}</p>
        </li>
      ))}
    </ul>
  );
}
