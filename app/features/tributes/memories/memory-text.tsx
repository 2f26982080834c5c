import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';

const maxLinesShown = 20;

/** A memory's words. A run of empty lines is shown as one, and a memory of very many lines is folded. */
export function MemoryText({ text }: { text: string }): ReactNode {
  const lines = text.replace(/\n[\s\p{Default_Ignorable_Code_Point}]*\n/gu, '\n\n').split('\n');
  const rest = lines.slice(maxLinesShown).join('\n');
  return (
    <>
      <p dir="auto" className="written font-serif">
        {lines.slice(0, maxLinesShown).join('\n')}
      </p>
      {rest && (
        <details>
          <summary className="py-2 font-semibold text-accent">{t`Read the rest`}</summary>
          <p dir="auto" className="written font-serif">
            {rest}
          </p>
        </details>
      )}
    </>
  );
}
