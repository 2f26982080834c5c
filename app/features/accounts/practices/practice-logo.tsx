import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { PracticeIdentity } from './practice';

/** On white, as on paper, so that dark lettering shows in a dark theme. The name is always beside it. */
export function PracticeLogo({
  logo,
  className,
}: Pick<PracticeIdentity, 'logo'> & { className?: string }): ReactNode {
  if (!logo) return null;
  const { url, width, height } = logo;
  return (
    <img
      src={url}
      alt=""
      {...{ width, height }}
      className={clsx(
        'h-16 w-auto max-w-44 shrink-0 rounded-xl border border-line bg-white object-contain p-1.5',
        className,
      )}
    />
  );
}
