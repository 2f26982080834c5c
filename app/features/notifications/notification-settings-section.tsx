import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useFetcher } from 'react-router';
import { SettingsSection } from '~/features/accounts/settings/settings-section';
import { FieldError } from '~/ui/field';
import type { NewsSetting } from './subscription.server';

export function NotificationSettingsSection({ wanted, paused, awaitsConfirming }: NewsSetting): ReactNode {
  return (
    <SettingsSection title={t`Notifications`}>
      <EmailSwitch name="wanted" on={wanted} label={t`Tell me when someone writes`}>
        <p className="mt-2 text-soft">
          {t`At most one a day, with no photos, and never words that are waiting or hidden.`}
        </p>
        {wanted && awaitsConfirming && (
          <p className="mt-2">{t`They begin once your address is confirmed.`}</p>
        )}
      </EmailSwitch>
      <EmailSwitch name="paused" on={paused} label={t`Pause all email`}>
        <p className="mt-2 text-soft">
          {t`No news, reminders or invitations until you are ready. Account mail, such as a password reset, still comes.`}
        </p>
      </EmailSwitch>
    </SettingsSection>
  );
}

function EmailSwitch({
  name,
  on,
  label,
  children,
}: {
  name: string;
  on: boolean;
  label: string;
  children: ReactNode;
}): ReactNode {
  const fetcher = useFetcher<string>();
  return (
    <fetcher.Form method="post" action="/account/emails" preventScrollReset className="[form+&]:mt-3">
      <input type="hidden" name={name} value={on ? 'no' : 'yes'} />
      <button
        role="switch"
        aria-checked={on}
        className="group flex min-h-12 w-full cursor-pointer items-center justify-between gap-4 text-start font-semibold"
      >
        {label}
        <span aria-hidden="true" className="flex shrink-0 items-center gap-2.5 font-normal text-soft">
          <span key={String(on)}>
            {on
              ? t({ message: 'On', context: 'switch', comment: 'The state of a switch. Very short.' })
              : t({ message: 'Off', context: 'switch', comment: 'The state of a switch. Very short.' })}
          </span>
          <span className="w-14 rounded-full border border-transparent bg-field p-0.75 group-aria-checked:bg-accent">
            <span className="block size-6 rounded-full border border-transparent bg-card transition-transform group-aria-checked:translate-x-6 rtl:group-aria-checked:-translate-x-6" />
          </span>
        </span>
      </button>
      {children}
      {fetcher.data && <FieldError>{fetcher.data}</FieldError>}
    </fetcher.Form>
  );
}
