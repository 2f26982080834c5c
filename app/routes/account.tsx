import type { ReactNode } from 'react';
import { data, redirect, type MetaDescriptor } from 'react-router';
import type { Recovery } from '~/features/accounts/recovery/recovery';
import { RecoveryCard } from '~/features/accounts/recovery/recovery-card';
import { recoveryFor } from '~/features/accounts/recovery/recovery-links.server';
import { failure } from '~/features/accounts/refusal';
import { statusOf } from '~/features/accounts/refuse.server';
import { requireAccount } from '~/features/accounts/require-account.server';
import { EmailSection } from '~/features/accounts/settings/email-section';
import { PasswordSection } from '~/features/accounts/settings/password-section';
import { ProfileSection } from '~/features/accounts/settings/profile-section';
import { readSettings } from '~/features/accounts/settings/read-settings.server';
import type { Settings, SettingsRefusal } from '~/features/accounts/settings/settings';
import { submitSettings } from '~/features/accounts/settings/submit-settings.server';
import { visitOf } from '~/features/accounts/visit.server';
import type { Belongings } from '~/features/belongings/belongings';
import { DeleteAccountSection } from '~/features/belongings/delete-account-section';
import { belongingsOf, deleteAccount } from '~/features/belongings/delete-account.server';
import { AccountCopySection } from '~/features/copies/account-copy-section';
import { NewsSwitch } from '~/features/notifications/news-switch';
import { newsSettingFor, type NewsSetting } from '~/features/notifications/subscription.server';
import { readForm, textOf } from '~/lib/form';
import { unlistedMeta } from '~/lib/page-meta';
import { notify } from '~/platform/http/notices.server';
import { keepRetryAfter } from '~/platform/rate-limit.server';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/account';

type Refused = ReturnType<typeof data<SettingsRefusal>>;

interface AccountData {
  settings: Settings;
  recovery: Recovery | null;
  belongings: Belongings;
  news: NewsSetting;
}

const deleted = { title: 'Everything has been deleted', description: 'Thank you for spending time here.' };

export function meta(): MetaDescriptor[] {
  return unlistedMeta('Your account');
}

export const headers = keepRetryAfter;

export async function loader({ context }: Route.LoaderArgs): Promise<AccountData> {
  const visit = visitOf(context);
  const account = requireAccount(visit, '/account');
  return {
    settings: await readSettings(visit, account),
    recovery: await recoveryFor(visit),
    belongings: await belongingsOf(visit, account),
    news: await newsSettingFor(visit, account),
  };
}

export async function action({ context, request }: Route.ActionArgs): Promise<Response | Refused> {
  const visit = visitOf(context);
  const account = requireAccount(visit, '/account');
  const form = await readForm(request);
  const intent = textOf(form, 'intent');
  const outcome =
    intent === 'delete'
      ? ((await deleteAccount(visit, account, form)) ?? deleted)
      : await submitSettings(visit, account, form);
  if ('message' in outcome) {
    const typed = {
      name: textOf(form, 'name'),
      contact: textOf(form, 'contact'),
      email: textOf(form, 'email'),
    };
    return data({ ...outcome, intent, typed }, statusOf(outcome));
  }

  notify(visit.cookies, outcome);
  return redirect(intent === 'delete' ? '/' : intent === 'sign-out-everywhere' ? '/login' : '/account');
}

export async function clientAction({
  request,
  serverAction,
}: Route.ClientActionArgs): Promise<SettingsRefusal | Refused> {
  const intent = textOf(await readForm(request.clone()), 'intent');
  return submitSafely(serverAction, (message): SettingsRefusal => ({ ...failure(message), intent }));
}

export default function AccountRoute({ loaderData, actionData: refusal }: Route.ComponentProps): ReactNode {
  const { settings, recovery, belongings, news } = loaderData;
  const { signIn } = settings;
  return (
    <div className="page-narrow grid max-w-2xl grid-cols-1 gap-6 pt-10 sm:pt-14">
      <h1 className="title">{signIn ? 'Your account' : 'You are here as a guest'}</h1>
      <RecoveryCard recovery={recovery} />
      <ProfileSection settings={settings} refusal={refusal} />
      {signIn && <EmailSection signIn={signIn} refusal={refusal} />}
      {signIn && <NewsSwitch {...news} />}
      {signIn && <PasswordSection signIn={signIn} refusal={refusal} />}
      <AccountCopySection />
      <DeleteAccountSection belongings={belongings} isGuest={!signIn} refusal={refusal} />
    </div>
  );
}
