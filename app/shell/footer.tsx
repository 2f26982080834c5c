import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { GentleSwitch } from '~/features/media/gentle-mode/gentle-switch';
import type { Phase } from '~/features/memorials/memorial';
import { mailtoUrl } from '~/lib/mailto';
import { useSite } from '~/ui/use-site';
import { LanguageSwitch } from './language-switch';
import { usePagePhase } from './use-page-phase';
import { Wordmark } from './wordmark';

interface FooterContents {
  motto: string;
  columns: { heading: string; links: Record<string, string> }[];
}

function footerContents(phase: Phase): FooterContents {
  const helpAndPolicies = {
    '/help': t({ message: 'Help', comment: 'Noun: the pages that explain how to use the site' }),
    '/privacy': t`Privacy`,
    '/terms': t`Terms`,
  };
  if (phase === 'living')
    return {
      motto: t`A place for the pets we love.`,
      columns: [{ heading: t`This site`, links: helpAndPolicies }],
    };
  return {
    motto: t`Where the memories of our pets live on.`,
    columns: [
      {
        heading: t`Guides`,
        links: {
          '/pet-loss-resources': t`Coping with loss`,
          '/helping-kids-with-pet-loss': t`Helping children`,
          '/rainbow-bridge-poem': t`Rainbow Bridge`,
          '/resources': t`Every guide`,
        },
      },
      {
        heading: t`This site`,
        links: {
          '/gallery': t`Gallery`,
          '/how-it-works': t`How it works`,
          '/pet-memorial-templates': t`Templates`,
          '/for-practices': t`For practices`,
          ...helpAndPolicies,
        },
      },
    ],
  };
}

export function Footer(): ReactNode {
  const { contactEmail } = useSite();
  const { motto, columns } = footerContents(usePagePhase());
  return (
    <footer className="mt-20 border-t border-line py-10 print:hidden">
      <div className="page justify-between gap-10 md:flex">
        <div>
          <Wordmark />
          <p className="font-serif text-soft">{motto}</p>
          {contactEmail && (
            <p className="text-sm text-soft">
              <Trans>
                Write to us at{' '}
                <a
                  href={mailtoUrl(contactEmail)}
                  className="link inline-flex min-h-11 items-center wrap-anywhere"
                >
                  {contactEmail}
                </a>
              </Trans>
            </p>
          )}
          <LanguageSwitch />
          <GentleSwitch className="mt-3" />
        </div>
        <nav
          aria-label={t`Footer`}
          className="grid auto-cols-fr grid-flow-col gap-x-6 text-sm max-md:mt-8 md:gap-x-20"
        >
          {columns.map(({ heading, links }) => (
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
