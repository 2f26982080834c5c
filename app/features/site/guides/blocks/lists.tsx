import type { ReactNode } from 'react';
import type { Html } from '../guide-view';
import { ProseText } from '../prose-text';

export function Bullets({ items }: { items: Html[] }): ReactNode {
  return (
    <ul className="list-disc space-y-2 ps-6 marker:text-accent">
      {items.map((item) => (
        <li key={item.html} className="ps-1">
          <ProseText text={item} />
        </li>
      ))}
    </ul>
  );
}

export function Checklist({ items }: { items: Html[] }): ReactNode {
  return (
    <ul className="card divide-y divide-line px-4 sm:px-6">
      {items.map((item) => (
        <li key={item.html}>
          <label className="flex cursor-pointer gap-3.5 py-3 has-checked:text-soft">
            <input type="checkbox" className="mt-0.5 size-6 shrink-0 cursor-pointer accent-accent" />
            <ProseText text={item} />
          </label>
        </li>
      ))}
    </ul>
  );
}

export function Steps({ steps }: { steps: { title: string; text: Html }[] }): ReactNode {
  return (
    <ol className="pt-2">
      {steps.map(({ title, text }, index) => (
        <li key={title} className="group relative pb-7 ps-13 last:pb-0 sm:ps-15">
          <span className="absolute top-11 bottom-2 start-4.5 w-px bg-field/40 group-last:hidden" />
          <span
            aria-hidden="true"
            className="absolute top-0 start-0 grid size-9 place-items-center rounded-full bg-accent font-serif text-on-accent"
          >
            {index + 1}
          </span>
          <h3 className="pt-0.5 pb-1.5 text-xl">{title}</h3>
          <p>
            <ProseText text={text} />
          </p>
        </li>
      ))}
    </ol>
  );
}
