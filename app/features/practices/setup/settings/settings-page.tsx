import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { identityOf } from '~/features/accounts/practices/practice';
import { PracticeSignature } from '~/features/accounts/practices/practice-signature';
import { SettingsSection } from '~/features/accounts/settings/settings-section';
import { Alert } from '~/ui/alert';
import { PracticeFrame } from '../../practice-frame';
import { InviteSection } from '../../staff/invite-section';
import { StaffSection } from '../../staff/staff-section';
import { WallSection } from '../../wall/wall-section';
import { LeavingSection } from '../closing/leaving-section';
import { DetailsSection } from './details-section';
import { LogoSection } from './logo-section';
import { problemOf, type PracticeSettings, type SettingsProblem } from './practice-settings';

export function PracticeSettingsPage({
  settings,
  problem,
}: {
  settings: PracticeSettings;
  problem: SettingsProblem | undefined;
}): ReactNode {
  const { practice, isManager } = settings;
  const isSuspended = practice.status === 'suspended';
  const canChange = isManager && !isSuspended;
  // A form that its sender may no longer use is not on the page to show its own error.
  const own = problem?.forbidden ? undefined : problem;
  return (
    <PracticeFrame practice={practice}>
      <h1 className="title mb-6">{t`Settings`}</h1>
      <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[minmax(0,1fr)_18rem]">
        <aside className="rounded-card bg-tint p-5 lg:sticky lg:top-24 lg:order-last">
          {isSuspended ? (
            <p>{t`While the practice is suspended, families see nothing of it, and its details cannot be changed.`}</p>
          ) : (
            <>
              <h2 className="mb-3 text-center font-sans text-sm font-semibold text-soft">{t`What families see`}</h2>
              <PracticeSignature practice={identityOf(practice)} />
            </>
          )}
        </aside>
        <div className="grid grid-cols-1 gap-6">
          {problem?.forbidden && <Alert scrollFor={problem}>{problem.message}</Alert>}
          {canChange && (
            <>
              <DetailsSection
                key={practice.name + practice.contact + practice.wording}
                practice={practice}
                problem={problemOf(own, 'details')}
              />
              <LogoSection practice={practice} problem={problemOf(own, 'logo', 'remove-logo')} />
            </>
          )}
          <StaffSection
            settings={settings}
            problem={problemOf(own, 'remove', 'make-manager', 'end-manager')}
          />
          {canChange && <InviteSection settings={settings} problem={problemOf(own, 'invite', 'revoke')} />}
          {settings.wall && (
            <WallSection
              practiceId={practice.id}
              wall={settings.wall}
              problem={problemOf(own, 'open-wall', 'close-wall', 'take-off-wall', 'put-on-wall')}
            />
          )}
          {isManager && (
            <SettingsSection title={t`Your records`}>
              <p className="text-soft">{t`One zip file with your details, logo and staff, and the names, dates, notes and signed lines of the pages that are waiting.`}</p>
              <a
                href="/practice/copy"
                className="button-outline justify-self-start"
              >{t`Download your records`}</a>
            </SettingsSection>
          )}
          <LeavingSection settings={settings} problem={own} />
        </div>
      </div>
    </PracticeFrame>
  );
}
