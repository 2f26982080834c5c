import type { ReactNode } from 'react';

export function EditCard({
  id,
  title,
  children,
}: {
  id?: string;
  title?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section id={id} className="card grid grid-cols-1 gap-5 p-5 max-sm:-mx-2 sm:p-10">
      {title && <h2 className="text-2xl">{title}</h2>}
      {children}
    </section>
  );
}
