import type { ReactNode } from 'react';

interface Props {
  id: string;
  title: string;
  summary: string;
  children: ReactNode;
}

export function KeepsakeSection({ id, title, summary, children }: Props): ReactNode {
  return (
    <section
      id={id}
      aria-labelledby={`${id}-title`}
      className="card grid grid-cols-1 gap-4 p-5 max-sm:-mx-2 sm:p-8"
    >
      <div>
        <h2 id={`${id}-title`} className="text-2xl">
          {title}
        </h2>
        <p className="written mt-1 text-soft">{summary}</p>
      </div>
      {children}
    </section>
  );
}
