import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Icon } from '~/ui/icon';
import type { SupportGroup, SupportLinesView } from './guide-view';
import { ProseText } from './prose-text';

export function supportSection(): { id: string; heading: string } {
  return { id: 'support-lines', heading: t`Someone to talk to` };
}

const link = 'link inline-flex min-h-11 min-w-11 items-center';

interface Props extends SupportLinesView {
  /** Puts an operator's advice first, for a small panel whose end may be out of sight. */
  crisisFirst?: boolean;
}

export function SupportLines({
  shown,
  otherCountries,
  online,
  crisis,
  crisisFirst = false,
}: Props): ReactNode {
  const { id, heading } = supportSection();
  const ownAdvice = crisis && (
    <p dir="auto" className="mt-4">
      <ProseText text={crisis} />
    </p>
  );
  return (
    <section id={id} className="mt-14 rounded-card bg-tint p-5 sm:p-8">
      <h2 className="heading">{heading}</h2>
      {crisisFirst && ownAdvice}
      {!crisis && (
        <p className="mt-3 font-semibold">{t`In an emergency, call your local emergency number.`}</p>
      )}
      <p className="mt-3">
        {crisis
          ? t`These are listening services, not therapy. Check each one’s site for its hours.`
          : t`These are listening services, not therapy. Hours vary, and a number may work only in its own country.`}
      </p>
      {shown.map((group) => (
        <Services key={group.heading} {...group} />
      ))}
      {otherCountries.length > 0 && (
        <details className="group/countries mt-5">
          <summary className="card flex min-h-13 list-none items-center justify-between gap-3 px-4 py-2 font-semibold [&::-webkit-details-marker]:hidden">
            {t`Other countries and regions`}
            <Icon name="down" className="size-5 text-accent group-open/countries:rotate-180" />
          </summary>
          {otherCountries.map((group) => (
            <Services key={group.heading} {...group} />
          ))}
          <p className="mt-4">{t`If yours is not here, a doctor or your vet may know whom to call.`}</p>
        </details>
      )}
      {online && <Services {...online} />}
      {!crisisFirst && ownAdvice}
    </section>
  );
}

function Services({ heading, services }: SupportGroup): ReactNode {
  return (
    <div className="mt-6">
      {heading && <h3 className="mb-1.5 text-xl">{heading}</h3>}
      <ul className="divide-y divide-field/30 border-t border-field/30">
        {services.map(({ name, about, phone, site }) => (
          <li key={name + about} className="items-center justify-between gap-x-6 py-1 sm:flex">
            <div className="min-w-0 pt-1.5 sm:pb-1.5">
              <p className="leading-snug font-semibold">
                <bdi translate="no">{name}</bdi>
              </p>
              <p className="text-sm text-soft">{about}</p>
            </div>
            <p className="flex shrink-0 flex-wrap gap-x-5">
              {phone && (
                <a href={`tel:${phone.dial}`} dir="ltr" className={link}>
                  {phone.shown}
                </a>
              )}
              {site && (
                <a
                  href={site}
                  aria-label={t`Website: ${{ serviceName: name }}`}
                  className={`${link} font-normal`}
                >
                  {t`Website`}
                </a>
              )}
            </p>
          </li>
        ))}
      </ul>
    </div>
  );
}
