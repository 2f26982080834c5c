import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';

export function QuotedLine({ name, text }: { name: string; text: string }): ReactNode {
  return (
    <figure>
      <blockquote dir="auto" className="written font-serif text-lg leading-snug">
        {t({ message: `“${text}”`, comment: 'Quotation marks around what a visitor wrote' })}
      </blockquote>
      <figcaption className="truncate text-sm">
        <bdi>{name}</bdi>
      </figcaption>
    </figure>
  );
}
