import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Form, Link, NavLink, useMatch } from 'react-router';
import type { Phase } from '~/features/memorials/memorial';
import { Icon } from '~/ui/icon';
import { useSite } from '~/ui/use-site';
import type { ShownAccount } from './account-channel';
import { usePagePhase } from './use-page-phase';
import { Wordmark } from './wordmark';

/** A guest has more destinations, and needs a wider screen to show them in a row. */
const layouts = {
  usual: { row: 'lg:flex', menu: 'lg:hidden' },
  guest: { row: 'xl:flex', menu: 'xl:hidden' },
};

/** The gallery and the guides are about pets who have died, so a living pet's page does not lead to them. */
function barContents(): Record<
  Phase,
  { places: Record<string, string>; create: { to: string; label: string } }
> {
  return {
    living: {
      places: {},
      create: {
        to: '/create?start=living',
        label: t({ message: 'Create a page', comment: 'Button in the top bar. Keep it short.' }),
      },
    },
    memorial: {
      places: {
        '/gallery': t`Gallery`,
        '/resources': t({
          message: 'Resources',
          comment: 'In the top bar: guides about losing a pet. Keep it short.',
        }),
      },
      create: {
        to: '/create',
        label: t({ message: 'Create Memorial', comment: 'Button in the top bar. Keep it short.' }),
      },
    },
  };
}

export function NavigationBar({ account }: { account: ShownAccount }): ReactNode {
  const layout = layouts[account?.isGuest ? 'guest' : 'usual'];
  return (
    <header className="fixed inset-x-0 top-0 z-40 border-b border-line bg-paper print:hidden">
      <a href="#main" className="button absolute top-2 start-2 z-10 not-focus:sr-only">
        {t`Skip to content`}
      </a>
      <nav
        aria-label={t({ message: 'Main', comment: 'Names the main navigation for screen readers' })}
        className="page flex h-[4.25rem] items-center justify-between"
      >
        <Wordmark />
        <div className={`hidden items-center gap-1 whitespace-nowrap ${layout.row}`}>
          <Destinations
            account={account}
            itemClass="inline-flex min-h-11 items-center rounded-full px-3.5 hover:bg-tint"
          />
        </div>
        <details data-menu className={`group shrink-0 ${layout.menu}`}>
          <summary
            role="button"
            className="button-quiet -me-3 list-none text-ink [&::-webkit-details-marker]:hidden"
          >
            {t`Menu`}
            <Icon name="menu" className="size-6 group-open:hidden" />
            <Icon name="close" className="hidden size-6 group-open:block" />
          </summary>
          <div className="absolute inset-x-0 top-full grid max-h-[calc(100dvh-4.25rem)] gap-1 overflow-y-auto border-y border-line bg-paper p-4 shadow-lift">
            <Destinations account={account} itemClass="menu-item min-h-12" replace />
          </div>
        </details>
      </nav>
    </header>
  );
}

function Destinations({
  account,
  itemClass,
  replace,
}: {
  account: ShownAccount;
  itemClass: string;
  replace?: boolean;
}): ReactNode {
  const mayCreate = useSite().signUp === 'open' || account !== null;
  // Someone who is saying goodbye to one pet is not asked to make a page for another.
  const isGoodbye = useMatch('/memorial/:id/goodbye') !== null;
  const { places, create } = barContents()[usePagePhase()];
  const item = `${itemClass} aria-[current=page]:font-semibold`;
  return (
    <>
      {Object.entries(places).map(([to, label]) => (
        <NavLink key={to} replace={replace} to={to} className={item}>
          {label}
        </NavLink>
      ))}
      {account ? (
        <>
          <NavLink replace={replace} to="/dashboard" className={item}>
            {t({
              message: 'Dashboard',
              comment: 'In the top bar: where people see and manage their pages. Keep it short.',
            })}
          </NavLink>
          <NavLink replace={replace} to="/account" className={item}>
            {t`Account`}
          </NavLink>
          {account.isGuest && (
            <>
              <NavLink replace={replace} to="/register" className={item}>
                {t`Sign up`}
              </NavLink>
              <NavLink replace={replace} to="/login" className={item}>
                {t`Sign in`}
              </NavLink>
            </>
          )}
          <Form method="post" action="/logout" replace={replace}>
            <button className={item}>{t`Sign out`}</button>
          </Form>
        </>
      ) : (
        <NavLink replace={replace} to="/login" className={item}>
          {t`Sign in`}
        </NavLink>
      )}
      {mayCreate && !isGoodbye && (
        <Link replace={replace} to={create.to} className="button ms-2 in-[details]:mt-2 in-[details]:ms-0">
          {create.label}
        </Link>
      )}
    </>
  );
}
