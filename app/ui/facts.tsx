import type { ReactNode } from 'react';

/** Labelled values. One that is empty is left out. */
export function Facts({ facts }: { facts: Record<string, string | null | undefined> }): ReactNode {
  return (
    <dl className="grid grid-cols-[fit-content(40%)_1fr] gap-x-5 gap-y-1">
      {Object.entries(facts).map(
        ([label, value]) =>
          value && (
            <div key={label} className="contents">
              <dt className="min-w-20 text-soft">{label}</dt>
              <dd className="written">{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
