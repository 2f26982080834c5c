import type { ReactNode } from 'react';

/** A longer value goes under its label, where it has the whole width. */
const longestBesideLabel = 100;

/** Labelled values. One that is empty is left out. */
export function Facts({ facts }: { facts: Record<string, string | null | undefined> }): ReactNode {
  return (
    <dl className="grid grid-cols-[fit-content(50%)_1fr] gap-x-5 gap-y-1">
      {Object.entries(facts).map(
        ([label, value]) =>
          value && (
            <div key={label} className={value.length > longestBesideLabel ? 'col-span-2' : 'contents'}>
              <dt className="min-w-20 text-soft">{label}</dt>
              <dd className="written">
                <bdi>{value}</bdi>
              </dd>
            </div>
          ),
      )}
    </dl>
  );
}
