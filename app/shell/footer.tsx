import type { ReactNode } from 'react';
import { Wordmark } from './wordmark';

export function Footer(): ReactNode {
  return (
    <footer className="mt-20 border-t border-line py-10 print:hidden">
      <div className="page">
        <Wordmark />
        <p className="font-serif text-soft">Where the memories of our pets live on.</p>
      </div>
    </footer>
  );
}
