import type { ReactNode } from 'react';

export function QuotedLine({ name, text }: { name: string; text: string }): ReactNode {
  return (
    <figure>
      <blockquote dir="auto" className="written font-serif text-lg leading-snug">
        {`“${text}”`}
      </blockquote>
      <figcaption className="truncate text-sm">
        <bdi>{name}</bdi>
      </figcaption>
    </figure>
  );
}
