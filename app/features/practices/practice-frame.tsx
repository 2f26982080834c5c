import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import type { Practice } from '~/features/accounts/practices/practice';
import { PracticeLogo } from '~/features/accounts/practices/practice-logo';

function sections(): Record<string, string> {
  return {
    '/practice': t({
      message: 'Desk',
      comment: 'A practice’s front desk, where staff prepare pages. A tab, so keep it short',
    }),
    '/practice/import': t({
      message: 'Import',
      comment: 'A tab, so keep it short. Starts pages from a CSV file',
    }),
    '/practice/settings': t`Settings`,
  };
}

/** Surrounds every screen that staff work in. The screen gives its own `h1`. */
export function PracticeFrame({
  practice: { name, logo, status },
  children,
}: {
  practice: Pick<Practice, 'name' | 'logo' | 'status'>;
  children: ReactNode;
}): ReactNode {
  const { pathname } = useLocation();
  const links = Object.entries(sections()).filter(
    ([path]) => status === 'active' || path !== '/practice/import',
  );
  return (
    <div className="page max-w-5xl pt-6 sm:pt-10">
      <div className="mb-7 flex flex-col gap-4 sm:mb-9 sm:flex-row sm:items-center sm:justify-between">
        <div className="flex min-w-0 items-center gap-3">
          <PracticeLogo logo={logo} className="max-h-12 max-sm:max-w-28" />
          <p dir="auto" className="min-w-0 font-serif text-xl leading-tight written">
            {name}
          </p>
        </div>
        <nav
          aria-label={t({ message: 'Practice', comment: 'A veterinary clinic, crematorium or shelter' })}
          className="shrink-0"
        >
          <ul className="flex gap-1 rounded-3xl bg-tint p-1">
            {links.map(([path, label]) => (
              <li key={path} className="flex-1">
                <Link
                  to={path}
                  aria-current={path === pathname ? 'page' : undefined}
                  className="flex min-h-11 items-center justify-center rounded-[1.25rem] px-3 text-sm font-semibold text-accent hover:bg-card aria-[current]:bg-accent aria-[current]:text-on-accent sm:px-6"
                >
                  {label}
                </Link>
              </li>
            ))}
          </ul>
        </nav>
      </div>
      {children}
    </div>
  );
}
