import type { ReactNode } from 'react';
import type { Account } from '~/features/accounts/account';
import { PhaseContext } from '~/features/memorials/phase-context';
import type { Notice } from '~/lib/notice';
import { RefreshablePart } from '~/ui/refreshable-part';
import { Footer } from './footer';
import { NavigationBar } from './navigation-bar';
import { NavigationFeedback } from './navigation-feedback';
import { Notices } from './notices';
import { SessionCheck } from './session-check';
import { useStayWhenUnreachable } from './stay-when-unreachable';
import { useCurrentAccount } from './use-current-account';
import { usePagePhase } from './use-page-phase';
import { usePagesToRead } from './use-pages-to-read';

export interface ShellData {
  account: Account | null;
  notice: (Notice & { id: string }) | null;
}

export function Shell({ account, notice, children }: ShellData & { children: ReactNode }): ReactNode {
  const current = useCurrentAccount(account);
  const phase = usePagePhase();
  useStayWhenUnreachable();
  usePagesToRead();
  return (
    <PhaseContext value={phase}>
      <div data-living={phase === 'living' ? '' : undefined} className="flex min-h-dvh flex-col">
        <RefreshablePart
          name="navigation"
          contentKey={JSON.stringify(current && { id: current.id, isGuest: current.isGuest })}
        >
          <NavigationBar account={current} />
        </RefreshablePart>
        <main id="main" tabIndex={-1} className="flex-1 pt-(--bar) [--bar:4.25rem] print:pt-0">
          <Notices notice={notice} />
          {children}
        </main>
        <Footer />
        <NavigationFeedback />
        <SessionCheck signedInElsewhere={current !== null && current.id !== account?.id} />
      </div>
    </PhaseContext>
  );
}
