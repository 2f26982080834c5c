import type { ReactNode } from 'react';
import { usualPaper } from '~/lib/language/usual-paper';
import { useHydrated } from '~/ui/use-hydrated';
import { lettersPdfPath } from '../letters-pdf-path';

interface Props {
  /** With neither, it prints every letter of the writer's. */
  of: { letter?: string; memorial?: string };
  className: string;
  children: string;
}

export function PrintLink({ of, className, children }: Props): ReactNode {
  // No screen asks for the paper here, so the browser's country decides once it is known.
  const paper = usualPaper(useHydrated() ? navigator.language : undefined);
  return (
    <a href={lettersPdfPath({ ...of, paper })} className={className}>
      {children}
    </a>
  );
}
