import type { ReactNode } from 'react';

interface Props {
  name: string;
  /** Differs whenever the content must be replaced. */
  contentKey: string | number;
  children: ReactNode;
}

/** A part of a page to read that `refreshParts` can replace. */
export function RefreshablePart({ name, contentKey, children }: Props): ReactNode {
  return (
    <div key={contentKey} data-part={name} data-key={contentKey} className="contents">
      {children}
    </div>
  );
}
