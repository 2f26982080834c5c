import type { ReactNode } from 'react';
import { SettingsSection } from '~/features/accounts/settings/settings-section';

export function AccountExportSection(): ReactNode {
  return (
    <SettingsSection title="Download everything">
      <p className="text-soft">
        One zip file with your details, your drafts, all your private letters, and a complete copy of each
        memorial that you own. For a memorial that you co-own, use its Keepsakes page.
      </p>
      <a href="/account/copy" className="button-outline justify-self-start">
        Download everything
      </a>
    </SettingsSection>
  );
}
