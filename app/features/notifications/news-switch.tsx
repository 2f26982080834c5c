import type { ReactNode } from 'react';
import { useFetcher } from 'react-router';
import { SettingsSection } from '~/features/accounts/settings/settings-section';
import { FieldError } from '~/ui/field';
import type { NewsSetting } from './subscription.server';

export function NewsSwitch({ wanted, awaitsConfirming }: NewsSetting): ReactNode {
  const fetcher = useFetcher<string>();
  return (
    <SettingsSection title="Notifications">
      <fetcher.Form method="post" action="/account/emails" preventScrollReset>
        <input type="hidden" name="wanted" value={wanted ? 'no' : 'yes'} />
        <button
          role="switch"
          aria-checked={wanted}
          className="group flex min-h-12 w-full cursor-pointer items-center justify-between gap-4 text-left font-semibold"
        >
          Tell me about new memories
          <span aria-hidden="true" className="flex shrink-0 items-center gap-2.5 font-normal text-soft">
            <span key={String(wanted)}>{wanted ? 'On' : 'Off'}</span>
            <span className="w-14 rounded-full border border-transparent bg-field p-0.75 group-aria-checked:bg-accent">
              <span className="block size-6 rounded-full border border-transparent bg-card transition-transform group-aria-checked:translate-x-6" />
            </span>
          </span>
        </button>
        <p className="mt-2 text-soft">
          At most one a day, with no photos, and never the words of a memory that is waiting or hidden.
        </p>
        {wanted && awaitsConfirming && <p className="mt-2">They begin once your address is confirmed.</p>}
        {fetcher.data && <FieldError>{fetcher.data}</FieldError>}
      </fetcher.Form>
    </SettingsSection>
  );
}
