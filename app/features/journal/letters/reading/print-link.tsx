import type { ReactNode } from 'react';
import { href } from 'react-router';
import { useHydrated } from '~/ui/use-hydrated';

interface Props {
  /** With neither, it prints every letter of the writer's. */
  of: { letter?: string; memorial?: string };
  className: string;
  children: string;
}

export function PrintLink({ of, className, children }: Props): ReactNode {
  const usesA4 = useHydrated() && !/^en$|-(US|CA|MX)$/.test(navigator.language);
  const query = new URLSearchParams({ ...of, paper: usesA4 ? 'a4' : 'letter' });
  return (
    <a href={`${href('/letters/pdf')}?${query.toString()}`} className={className}>
      {children}
    </a>
  );
}
