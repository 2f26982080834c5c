import type { ReactNode } from 'react';

/** What a step will do, a sentence or two each. */
export function PlainList({ lines }: { lines: (string | false | null)[] }): ReactNode {
  return (
    <ul className="grid list-disc gap-1.5 ps-5 marker:text-accent">
      {lines.map((line) => line && <li key={line}>{line}</li>)}
    </ul>
  );
}
