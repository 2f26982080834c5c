import type { ReactNode } from 'react';
import type { SupportLinesView } from './guide-view';
import { ProseText } from './prose-text';

export const supportSection = { id: 'support-lines', heading: 'Someone to talk to' };

const link = 'link inline-flex min-h-11 items-center';

interface Props extends SupportLinesView {
  /** For a small panel, whose end may be out of sight. */
  crisisFirst?: boolean;
}

export function SupportLines({ services, crisis, crisisFirst = false }: Props): ReactNode {
  const crisisLine = (
    <p className="mt-4">
      <ProseText text={crisis} />
    </p>
  );
  return (
    <section id={supportSection.id} className="mt-14 rounded-card bg-tint p-5 sm:p-8">
      <h2 className="heading">{supportSection.heading}</h2>
      {crisisFirst && crisisLine}
      <p className="mt-3">These are listening services, not therapy. Check each one’s site for its hours.</p>
      <ul className="mt-4 divide-y divide-field/30 border-y border-field/30">
        {services.map(({ name, about, phone, site }) => (
          <li key={name + about} className="items-center justify-between gap-6 pt-3 pb-1 sm:flex sm:pb-3">
            <div>
              <p className="leading-snug font-semibold">{name}</p>
              <p className="text-sm text-soft">{about}</p>
            </div>
            <p className="flex shrink-0 flex-wrap gap-x-5">
              {phone && (
                <a href={`tel:${phone.dial}`} className={link}>
                  {phone.shown}
                </a>
              )}
              {site && (
                <a href={site} aria-label={`Website: ${name}`} className={`${link} font-normal`}>
                  Website
                </a>
              )}
            </p>
          </li>
        ))}
      </ul>
      {!crisisFirst && crisisLine}
    </section>
  );
}
