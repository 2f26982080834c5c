import type { ReactNode } from 'react';
import { lifeParts } from '~/features/memorial-page/life/life-view';

const titles = { basics: 'Pet Basics', ...lifeParts, design: 'Design & Settings', photos: 'Photos' };

export function PartLinks(): ReactNode {
  return (
    <nav aria-label="Parts of this form">
      <ul className="flex flex-wrap gap-2">
        {Object.entries(titles).map(([id, title]) => (
          <li key={id}>
            <a href={`#${id}`} className="badge min-h-11 px-4 hover:underline">
              {title}
            </a>
          </li>
        ))}
      </ul>
    </nav>
  );
}

export function Part({ id, children }: { id: keyof typeof titles; children: ReactNode }): ReactNode {
  return (
    <section id={id} className="card grid grid-cols-1 gap-5 p-5 max-sm:-mx-2 sm:p-10">
      <h2 className="text-2xl">{titles[id]}</h2>
      {children}
    </section>
  );
}
