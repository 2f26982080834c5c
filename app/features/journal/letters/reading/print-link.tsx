import type { ReactNode } from 'react';
import { useHydrated } from '~/ui/use-hydrated';
import { lettersPdfPath } from '../letters-pdf-path';

interface Props {
  /** With neither, it prints every letter of the writer's. */
  of: { letter?: string; memorial?: string };
  className: string;
  children: string;
}

export function PrintLink({ of, className, children }: Props): ReactNode {
  const usesA4 = useHydrated() && !/^en$|-(US|CA|MX)$/.test(navigator.language);
  return (
    <a href={lettersPdfPath({ ...of, paper: usesA4 ? 'a4' : 'letter' })} className={className}>
      {children}
    </a>
  );
}
