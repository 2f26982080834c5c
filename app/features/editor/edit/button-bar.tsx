import type { ReactNode } from 'react';

/** Stays at the bottom of the screen. `note` says what its main button will do, or why it cannot be used. */
export function ButtonBar({ note, children }: { note: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div
      className="sticky bottom-0 z-30 -mx-5 flex flex-wrap justify-end gap-x-3 gap-y-1 border-t border-line bg-paper px-5 py-3 sm:-mx-8 sm:px-8"
      data-sticky-bar
    >
      <p role="status" className="w-full text-sm empty:sr-only sm:text-end">
        {note}
      </p>
      {children}
    </div>
  );
}
