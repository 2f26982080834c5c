import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { data, redirect, type MetaDescriptor } from 'react-router';
import { generalError } from '~/features/accounts/forms/form-error';
import { responseInitFor } from '~/features/accounts/forms/form-error-response.server';
import type { Recovery } from '~/features/accounts/guests/recovery';
import { RecoveryCard } from '~/features/accounts/guests/recovery-card';
import { readRecovery } from '~/features/accounts/guests/recovery-links.server';
import { requireAccount } from '~/features/accounts/require-account.server';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { EmailSection } from '~/features/accounts/settings/email-section';
import { PasswordSection } from '~/features/accounts/settings/password-section';
import { ProfileSection } from '~/features/accounts/settings/profile-section';
import { readSettings } from '~/features/accounts/settings/read-settings.server';
import {
  keptProfileName,
  type Settings,
  type SettingsFormError,
} from '~/features/accounts/settings/settings';
import { submitSettings } from '~/features/accounts/settings/submit-settings.server';
import type { AccountContent } from '~/features/dashboard/account-content/account-content';
import { DeleteAccountSection } from '~/features/dashboard/account-content/delete-account-section';
import {
  readAccountContent,
  deleteAccount,
} from '~/features/dashboard/account-content/delete-account.server';
import { readPagePhase } from '~/features/dashboard/read-dashboard-phase.server';
import { AccountExportSection } from '~/features/keepsakes/export/account-export-section';
import type { Phase } from '~/features/memorials/memorial';
import { NotificationSettingsSection } from '~/features/notifications/notification-settings-section';
import { newsSettingFor, type NewsSetting } from '~/features/notifications/subscription.server';
import type { Notice } from '~/lib/notice';
import { forgetAllKeptInput } from '~/lib/browser/forget-kept-input';
import { keptInput } from '~/lib/browser/kept-input';
import { readForm, textOf } from '~/lib/form';
import { noIndexMeta } from '~/lib/page-meta';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import { keepRetryAfter } from '~/platform/rate-limit.server';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/settings';

type ErrorResult = ReturnType<typeof data<SettingsFormError>>;

interface AccountData {
  settings: Settings;
  recovery: Recovery | null;
  belongings: AccountContent;
  news: NewsSetting;
  pagePhase: Phase;
}

function deletedNotice(): Notice {
  return { title: t`Everything has been deleted`, description: t`Thank you for spending time here.` };
}

export function meta(): MetaDescriptor[] {
  return noIndexMeta(t`Your account`);
}

export const headers = keepRetryAfter;

export async function loader({ context }: Route.LoaderArgs): Promise<AccountData> {
  const ctx = getRequestContext(context);
  const account = requireAccount(ctx, '/account');
  return {
    settings: await readSettings(ctx, account),
    recovery: await readRecovery(ctx),
    belongings: await readAccountContent(ctx, account),
    news: await newsSettingFor(ctx, account),
    pagePhase: await readPagePhase(ctx, account.id),
  };
}

export async function action({ context, request }: Route.ActionArgs): Promise<Response | ErrorResult> {
  const ctx = getRequestContext(context);
  const account = requireAccount(ctx, '/account');
  const form = await readForm(request);
  const intent = textOf(form, 'intent');
  const outcome =
    intent === 'delete'
      ? ((await deleteAccount(ctx, account, form)) ?? deletedNotice())
      : await submitSettings(ctx, account, form);
  if ('message' in outcome) {
    const typed = {
      name: textOf(form, 'name'),
      contact: textOf(form, 'contact'),
      email: textOf(form, 'email'),
    };
    return data({ ...outcome, intent, typed }, responseInitFor(outcome));
  }

  setFlashNotice(ctx.cookies, outcome);
  return redirect(intent === 'delete' ? '/' : intent === 'sign-out-everywhere' ? '/login' : '/account');
}

export async function clientAction({
  request,
  serverAction,
}: Route.ClientActionArgs): Promise<SettingsFormError | ErrorResult> {
  const form = await readForm(request.clone());
  const intent = textOf(form, 'intent');
  return submitSafely(
    serverAction,
    (message): SettingsFormError => ({ ...generalError(message), intent }),
    (to) => {
      if (intent === 'delete' || intent === 'sign-out-everywhere') forgetAllKeptInput();
      else if (intent === 'change-email' && to.startsWith('/account')) keptInput('new-email').clear();
      else if (intent === 'profile' && to === '/account')
        keptInput(keptProfileName(textOf(form, 'account'))).clear();
    },
  );
}

export default function AccountRoute({ loaderData, actionData: formError }: Route.ComponentProps): ReactNode {
  const { settings, recovery, belongings, news } = loaderData;
  const { signIn } = settings;
  return (
    <div className="page-narrow grid max-w-2xl grid-cols-1 gap-6 pt-10 sm:pt-14">
      <h1 className="title">{signIn ? t`Your account` : t`You are here as a guest`}</h1>
      <RecoveryCard recovery={recovery} />
      <ProfileSection key={settings.name + settings.contact} settings={settings} formError={formError} />
      {signIn && <EmailSection signIn={signIn} formError={formError} />}
      {(signIn ?? recovery?.email) && <NotificationSettingsSection {...news} />}
      {signIn && <PasswordSection signIn={signIn} formError={formError} />}
      <AccountExportSection />
      <DeleteAccountSection belongings={belongings} isGuest={!signIn} formError={formError} />
    </div>
  );
}
