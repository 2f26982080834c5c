import { t } from '@lingui/core/macro';
import { useEffect, type ReactNode } from 'react';
import { Form, redirect, useSubmit, type MetaDescriptor } from 'react-router';
import { LogOutWarning } from '~/features/accounts/guests/log-out-warning';
import type { Recovery } from '~/features/accounts/guests/recovery';
import { readRecovery } from '~/features/accounts/guests/recovery-links.server';
import { logOutFailed } from '~/features/accounts/notices';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { endSession } from '~/features/accounts/session/session.server';
import { readPagePhase } from '~/features/dashboard/read-dashboard-phase.server';
import type { Phase } from '~/features/memorials/memorial';
import { forgetAllKeptInput } from '~/lib/browser/forget-kept-input';
import { readForm } from '~/lib/form';
import { noIndexMeta } from '~/lib/page-meta';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import { showErrorOnNextPage } from '~/shell/next-page-error';
import { MessagePage } from '~/ui/message-page';
import { submitSafely } from '~/ui/submit-safely';
import { useHydrated } from '~/ui/use-hydrated';
import type { Route } from './+types/logout';

export function meta(): MetaDescriptor[] {
  return noIndexMeta(t`Logging out`);
}

export async function loader({
  context,
}: Route.LoaderArgs): Promise<{ recovery: Recovery | null; pagePhase: Phase }> {
  const ctx = getRequestContext(context);
  return { recovery: await readRecovery(ctx), pagePhase: await readPagePhase(ctx, ctx.account?.id) };
}

export async function action({ context, request }: Route.ActionArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  if (ctx.account?.isGuest && !(await readForm(request)).has('warned')) return redirect('/logout');
  try {
    await endSession(ctx);
  } catch (error) {
    ctx.log.error({ err: error }, 'A session could not be ended');
    setFlashNotice(ctx.cookies, logOutFailed());
  }
  return redirect('/');
}

export function clientAction({ serverAction }: Route.ClientActionArgs): Promise<unknown> {
  return submitSafely(
    serverAction,
    () => {
      showErrorOnNextPage(logOutFailed());
      throw redirect('/');
    },
    (to) => {
      if (to === '/') forgetAllKeptInput();
    },
  );
}

export default function Logout({ loaderData: { recovery } }: Route.ComponentProps): ReactNode {
  return recovery ? <LogOutWarning recovery={recovery} /> : <LoggingOut />;
}

/** Logs out with a POST. A GET changes nothing, so a link preview or a prefetch signs no one out. */
function LoggingOut(): ReactNode {
  const submit = useSubmit();
  const hydrated = useHydrated();
  useEffect(() => {
    void submit(null, { method: 'post', action: '/logout', replace: true });
  }, [submit]);

  return (
    <MessagePage title={t`Logging out...`} picture="/art/portrait/dog/night.svg">
      <p className="text-lg text-soft">{t`Your pages will be here whenever you come back.`}</p>
      {!hydrated && (
        <Form method="post" className="mt-3">
          <button className="button">{t`Finish signing out`}</button>
        </Form>
      )}
    </MessagePage>
  );
}
