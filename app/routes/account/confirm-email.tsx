import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { data, Form, Link, redirect, useNavigation, type MetaDescriptor } from 'react-router';
import {
  confirmEmail,
  readEmailLinkState,
  type EmailLinkState,
} from '~/features/accounts/email/confirm-email.server';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import type { Notice } from '~/lib/notice';
import { noIndexMeta } from '~/lib/page-meta';
import { nameAsModifier } from '~/lib/site';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import { DeadLinkPage } from '~/ui/dead-link-page';
import { MessagePage } from '~/ui/message-page';
import { useSite } from '~/ui/use-site';
import type { Route } from './+types/confirm-email';

function notices(): Record<'confirmed' | 'guest' | 'changed', Notice> {
  return {
    confirmed: { title: t`Your email is confirmed` },
    guest: { title: t`Your email is confirmed`, description: t`Your recovery link is on its way.` },
    changed: {
      title: t`Your email has changed`,
      description: t`Use the new address to sign in from now on.`,
    },
  };
}

function deadLinkAdvice(): Record<'unknown' | 'taken', string> {
  return {
    unknown: t`It may have been used already, or be more than three days old. Your account page shows whether your email is confirmed, and can send a new link.`,
    taken: t`Another account has started using this address, so your email has not changed. You can choose another on your account page.`,
  };
}

export function meta(): MetaDescriptor[] {
  return noIndexMeta(t`Confirm your email`);
}

export async function loader({
  params,
  context,
}: Route.LoaderArgs): Promise<ReturnType<typeof data<EmailLinkState>>> {
  const state = await readEmailLinkState(getRequestContext(context), params.token);
  return data(state, 'dead' in state ? 404 : 200);
}

export async function action({ params, context, url }: Route.ActionArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  const outcome = await confirmEmail(ctx, params.token);
  if (!outcome) return redirect(url.pathname);
  setFlashNotice(ctx.cookies, notices()[outcome]);
  if (outcome !== 'guest') return redirect('/account');
  // A mail program may have opened this in a browser that does not know the guest.
  return redirect(ctx.account ? '/dashboard' : '/recovery-link?sent');
}

export default function ConfirmEmail({ loaderData: state }: Route.ComponentProps): ReactNode {
  const busy = useNavigation().state !== 'idle';
  const siteName = nameAsModifier(useSite().name);
  if ('dead' in state) {
    return (
      <DeadLinkPage title={t`This link no longer works`} advice={deadLinkAdvice()[state.dead]}>
        <Link to="/account" className="button">
          {t`Go to your account`}
        </Link>
      </DeadLinkPage>
    );
  }
  const { email } = state;
  const emailClass = 'font-semibold wrap-anywhere text-ink';
  return (
    <MessagePage title={t`Confirm your email`} picture="/art/portrait/bird/sky.svg">
      <p className="text-lg text-soft">
        {state.isGuest ? (
          <Trans>
            Your recovery link, and news of your page, will go to{' '}
            <strong className={emailClass}>{email}</strong>.
          </Trans>
        ) : state.changes ? (
          <Trans>
            Your {siteName} account will change to <strong className={emailClass}>{email}</strong>.
          </Trans>
        ) : (
          <Trans>
            Your {siteName} account uses <strong className={emailClass}>{email}</strong>.
          </Trans>
        )}
      </p>
      <Form method="post" className="mt-3">
        <button disabled={busy} className="button">
          {t`Confirm this address`}
        </button>
      </Form>
    </MessagePage>
  );
}
