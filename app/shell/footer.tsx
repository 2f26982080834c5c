import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { GentleSwitch } from '~/features/media/gentle-mode/gentle-switch';
import type { Phase } from '~/features/memorials/memorial';
import { mailtoUrl } from '~/lib/mailto';
import { useSite } from '~/ui/use-site';
import { usePagePhase } from './use-page-phase';
import { Wordmark } from './wordmark';

const contents: Record<Phase, { motto: string; columns: Record<string, Record<string, string>> }> = {
  living: {
    motto: 'A place for the pets we love.',
    columns: { 'This site': { '/privacy': 'Privacy', '/terms': 'Terms' } },
  },
  memorial: {
    motto: 'Where the memories of our pets live on.',
    columns: {
      Guides: {
        '/pet-loss-resources': 'Coping with loss',
        '/helping-kids-with-pet-loss': 'Helping children',
        '/rainbow-bridge-poem': 'Rainbow Bridge',
        '/resources': 'Every guide',
      },
      'This site': {
        '/gallery': 'Gallery',
        '/how-it-works': 'How it works',
        '/pet-memorial-templates': 'Templates',
        '/for-practices': 'For practices',
        '/privacy': 'Privacy',
        '/terms': 'Terms',
      },
    },
  },
};

export function Footer(): ReactNode {
  const { contactEmail } = useSite();
  const { motto, columns } = contents[usePagePhase()];
  return (
    <footer className="mt-20 border-t border-line py-10 print:hidden">
      <div className="page justify-between gap-10 md:flex">
        <div>
          <Wordmark />
          <p className="font-serif text-soft">{motto}</p>
          {contactEmail && (
            <p className="text-sm text-soft">
              Write to us at{' '}
              <a
                href={mailtoUrl(contactEmail)}
                className="link inline-flex min-h-11 items-center wrap-anywhere"
              >
                {contactEmail}
              </a>
            </p>
          )}
          <GentleSwitch className="mt-3" />
        </div>
        <nav
          aria-label="Footer"
          className="grid auto-cols-fr grid-flow-col gap-x-6 text-sm max-md:mt-8 md:gap-x-20"
        >
          {Object.entries(columns).map(([heading, links]) => (
            <div key={heading}>
              <p className="pb-1 font-semibold md:pt-2.5">{heading}</p>
              <ul>
                {Object.entries(links).map(([to, label]) => (
                  <li key={to}>
                    <Link
                      to={to}
                      className="flex min-h-11 items-center text-soft hover:text-accent hover:underline"
                    >
                      {label}
                    </Link>
                  </li>
                ))}
              </ul>
            </div>
          ))}
        </nav>
      </div>
    </footer>
  );
}
