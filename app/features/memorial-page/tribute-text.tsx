import type { ReactNode } from 'react';

export function TributeText({ children }: { children: string }): ReactNode {
  return (
    <p dir="auto" className="written mx-auto max-w-160 font-serif text-lg leading-[1.7] sm:text-xl">
      {children}
    </p>
  );
}
