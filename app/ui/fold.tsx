import clsx from 'clsx';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { Icon } from './icon';

interface Props {
  /** A URL with this hash opens the fold. */
  id?: string;
  title: string;
  /** Says briefly what is inside. */
  summary: string;
  /** The fold opens when this becomes true. It never closes by itself. */
  needsAttention: boolean;
  /** A fold inside a card is smaller, and its title is not a heading. */
  isNested?: boolean;
  children: ReactNode;
}

/** A part of a form that is closed until it is wanted. Its fields are sent whether it is open or not. */
export function Fold({ id, title, summary, needsAttention, isNested = false, children }: Props): ReactNode {
  const fold = useRef<HTMLDetailsElement>(null);
  const [startsOpen] = useState(needsAttention);
  const location = useLocation();
  const Title = isNested ? 'span' : 'h2';

  useLayoutEffect(() => {
    if (needsAttention && fold.current) fold.current.open = true;
  }, [needsAttention]);

  useLayoutEffect(() => {
    if (!id || location.hash !== `#${id}` || !fold.current || fold.current.open) return;
    fold.current.open = true;
    fold.current.scrollIntoView();
  }, [id, location]);

  return (
    <details
      ref={fold}
      open={startsOpen}
      // It may have been opened before the scripts arrived.
      suppressHydrationWarning
      className={clsx(
        'group/fold',
        isNested ? 'rounded-2xl border border-line bg-paper' : 'card max-sm:-mx-2',
      )}
    >
      <summary
        className={clsx(
          'grid list-none grid-cols-[minmax(0,1fr)_auto] items-center gap-x-3 rounded-[inherit] [&::-webkit-details-marker]:hidden',
          isNested ? 'px-4 py-3' : 'px-5 py-4 sm:px-10 sm:py-5',
        )}
      >
        <Title className={isNested ? 'font-serif text-lg' : 'text-2xl'}>{title}</Title>
        <Icon name="down" className="row-span-2 size-6 text-accent group-open/fold:rotate-180" />
        <span key={summary} className="text-sm text-soft">
          {summary}
        </span>
      </summary>
      {/* The id is inside, because newer browsers then open the fold for its hash without scripts. */}
      <div
        id={id}
        className={clsx(
          'grid scroll-mt-20 grid-cols-1 gap-5 pb-5',
          isNested ? 'px-4' : 'px-5 sm:px-10 sm:pb-10',
        )}
      >
        {children}
      </div>
    </details>
  );
}
