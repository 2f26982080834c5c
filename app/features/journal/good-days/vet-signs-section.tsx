import type { ReactNode } from 'react';
import { vetSignSources, vetSignsFor, vetSignsTitle } from './vet-signs';

export function VetSignsSection({ species }: { species: string }): ReactNode {
  return (
    <section id="vet" aria-labelledby="vet-title" className="rounded-card bg-tint p-5 sm:p-8">
      <h2 id="vet-title" className="text-2xl">
        {vetSignsTitle}
      </h2>
      <p className="mt-2 text-soft">Any one of these needs a vet at once, day or night.</p>
      <ul className="mt-3 list-disc ps-5 marker:text-accent">
        {vetSignsFor(species).map((sign) => (
          <li key={sign} className="py-0.5">
            {sign}
          </li>
        ))}
      </ul>
      <h3 className="mt-5 font-sans text-sm font-semibold text-soft">Sources</h3>
      <ul>
        {vetSignSources.map(({ name, url }) => (
          <li key={url}>
            <a href={url} rel="noreferrer" className="link-faint">
              {name}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
