import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { SettingsSection } from '~/features/accounts/settings/settings-section';

export function AccountExportSection(): ReactNode {
  return (
    <SettingsSection title={t`Download everything`}>
      <p className="text-soft">
        {t`One zip file with your details, drafts and private letters, and a complete copy of each page that you own. A page that you co-own has its copy under Keepsakes.`}
      </p>
      <a href="/account/copy" className="button-outline justify-self-start">
        {t`Download everything`}
      </a>
    </SettingsSection>
  );
}
