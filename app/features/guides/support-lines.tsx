import type { ReactNode } from 'react';

export const supportSection = { id: 'support-lines', heading: 'Someone to talk to' };

const services = [
  {
    name: 'Tufts Pet Loss Support Helpline',
    about: 'United States',
    phone: { shown: '508-839-7966', dial: '+15088397966' },
    site: 'https://vet.tufts.edu/pet-loss-support-helpline',
  },
  {
    name: 'Blue Cross Pet Loss Support',
    about: 'United Kingdom',
    phone: { shown: '0800 096 6606', dial: '08000966606' },
    site: 'https://www.bluecross.org.uk/pet-bereavement-support',
  },
  {
    name: 'Paws to Listen, from Cats Protection',
    about: 'United Kingdom',
    phone: { shown: '0800 024 94 94', dial: '08000249494' },
    site: 'https://www.cats.org.uk/grief',
  },
  {
    name: 'Association for Pet Loss and Bereavement',
    about: 'Hosted chat rooms',
    site: 'https://www.aplb.org',
  },
  {
    name: 'Pet Loss Support Page',
    about: 'A directory for the US, Canada, the UK, Australia and New Zealand',
    site: 'https://www.pet-loss.net',
  },
];

const link = 'link inline-flex min-h-11 items-center';

export function SupportLines(): ReactNode {
  return (
    <section id={supportSection.id} className="mt-14 rounded-card bg-tint p-5 sm:p-8">
      <h2 className="heading">{supportSection.heading}</h2>
      <p className="mt-3">These are listening services, not therapy. Check each one’s site for its hours.</p>
      <ul className="mt-4 divide-y divide-field/30 border-y border-field/30">
        {services.map(({ name, about, phone, site }) => (
          <li key={name} className="items-center justify-between gap-6 pt-3 pb-1 sm:flex sm:pb-3">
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
              <a href={site} aria-label={`Website: ${name}`} className={`${link} font-normal`}>
                Website
              </a>
            </p>
          </li>
        ))}
      </ul>
      <p className="mt-4">
        If you are in crisis in the US,{' '}
        <a href="tel:988" className="link">
          call 988
        </a>{' '}
        or{' '}
        <a href="sms:988" className="link">
          text 988
        </a>{' '}
        (
        <a href="https://988lifeline.org" className="link font-normal">
          988lifeline.org
        </a>
        ). Elsewhere, call your local emergency number.
      </p>
    </section>
  );
}
