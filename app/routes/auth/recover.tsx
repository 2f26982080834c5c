import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { data, Link, redirect, type MetaDescriptor } from 'react-router';
import type { Account } from '~/features/accounts/account';
import { recoverGuest } from '~/features/accounts/guests/recover-guest.server';
import { RecoverPage } from '~/features/accounts/guests/recover-page';
import type { Recovery } from '~/features/accounts/guests/recovery';
import { findGuestByRecoveryToken, readRecovery } from '~/features/accounts/guests/recovery-links.server';
import { welcomeBack } from '~/features/accounts/notices';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { explainSuspension } from '~/features/accounts/suspension/suspension.server';
import { readableEmail } from '~/lib/email-address.server';
import { readPagePhase } from '~/features/dashboard/read-dashboard-phase.server';
import type { Phase } from '~/features/memorials/memorial';
import { readForm, textOf } from '~/lib/form';
import { noIndexMeta } from '~/lib/page-meta';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import { DeadLinkPage } from '~/ui/dead-link-page';
import type { Route } from './+types/recover';

type LoaderResult = ReturnType<
  typeof data<{
    dead: boolean;
    replacing: Account | null;
    recovery: Recovery | null;
    suspension?: string;
    pagePhase?: Phase;
  }>
>;

/** A messenger shows the title if this link is pasted by mistake. */
export function meta(): MetaDescriptor[] {
  return noIndexMeta(t`A private recovery link. Do not share it`);
}

/** Opening the link signs no one in, so a mail scanner or a link preview does no harm. */
export async function loader({ params, context }: Route.LoaderArgs): Promise<LoaderResult> {
  const ctx = getRequestContext(context);
  const guestId = await findGuestByRecoveryToken(ctx.db, params.token);
  if (!guestId) return data({ dead: true, replacing: null, recovery: null }, 404);
  const suspension = await explainSuspension(ctx, guestId);
  if (suspension) return data({ dead: true, replacing: null, recovery: null, suspension }, 403);
  const pagePhase = await readPagePhase(ctx, guestId);
  if (!ctx.account || ctx.account.id === guestId)
    return data({ dead: false, replacing: null, recovery: null, pagePhase });
  const replacing = { ...ctx.account, email: readableEmail(ctx.account.email) };
  return data({ dead: false, replacing, recovery: await readRecovery(ctx), pagePhase });
}

export async function action({ params, context, request, url }: Route.ActionArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  const replacing = textOf(await readForm(request), 'replacing');
  if (!(await recoverGuest(ctx, params.token, replacing))) return redirect(url.pathname);
  setFlashNotice(ctx.cookies, welcomeBack());
  return redirect('/dashboard');
}

export default function Recover({
  loaderData: { dead, replacing, recovery, suspension },
}: Route.ComponentProps): ReactNode {
  if (suspension) return <DeadLinkPage title={t`This account is suspended`} advice={suspension} />;
  if (!dead) return <RecoverPage replacing={replacing} recovery={recovery} />;
  return (
    <DeadLinkPage
      title={t`This recovery link does not work`}
      advice={t`If you have signed up or signed in since you saved it, your pages are safe in that account. Otherwise, please check that you copied the whole link.`}
    >
      <Link to="/login" className="button">
        {t`Sign in`}
      </Link>
    </DeadLinkPage>
  );
}
