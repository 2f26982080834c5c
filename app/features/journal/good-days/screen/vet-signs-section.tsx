import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { vetSignSources, vetSignsFor, vetSignsTitle } from '../vet-signs';

export function VetSignsSection({ species }: { species: string }): ReactNode {
  return (
    <section id="vet" aria-labelledby="vet-title" className="rounded-card bg-tint p-5 max-sm:-mx-2 sm:p-8">
      <h2 id="vet-title" className="text-2xl">
        {vetSignsTitle()}
      </h2>
      <p className="mt-2 text-soft">{t`Any one of these needs a vet at once, day or night.`}</p>
      <ul className="mt-3 list-disc ps-5 marker:text-accent">
        {vetSignsFor(species).map((sign) => (
          <li key={sign} className="py-0.5">
            {sign}
          </li>
        ))}
      </ul>
      <p className="mt-2">
        <Link to="/last-weeks-with-your-pet" className="link inline-flex min-h-11 items-center">
          {t`Read our guide to the weeks ahead`}
        </Link>
      </p>
      <h3 className="mt-3 font-sans text-sm font-semibold text-soft">
        {t({ message: 'Sources', comment: 'Where the advice comes from' })}
      </h3>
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
