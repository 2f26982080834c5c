import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useId, type ReactNode } from 'react';
import { SettingsSection } from '~/features/accounts/settings/settings-section';
import { ConfirmButton } from '~/ui/confirm-button';
import CopyButton from '~/ui/copy-button.island';
import { TextField } from '~/ui/field';
import { LocalDate } from '~/ui/local-date';
import { useKeptFields } from '~/ui/use-kept-fields';
import { HiddenFields, IntentForm } from '../intent-form';
import { PracticeForm } from '../setup/practice-form';
import {
  keptSettingsName,
  type PracticeSettings,
  type SettingsProblem,
} from '../setup/settings/practice-settings';
import { staffLimits, type StaffLink } from './staff';

interface Props {
  settings: PracticeSettings;
  problem: SettingsProblem | undefined;
}

export function InviteSection({ settings, problem }: Props): ReactNode {
  const { links } = settings;
  return (
    <SettingsSection title={t`Invite a colleague`}>
      <p className="text-soft">{t`Send each person their own link. It works once, for two weeks, for whoever opens it.`}</p>
      <LinkForm key={links[0]?.id} settings={settings} problem={problem} />
      {links.length > 0 && (
        <ul className="mt-2 -mb-3 divide-y divide-line border-t border-line">
          {links.map((link) => (
            <LinkEntry key={link.id} link={link} />
          ))}
        </ul>
      )}
    </SettingsSection>
  );
}

function LinkForm({ settings: { practice, linkKey }, problem }: Props): ReactNode {
  const { fields, change, attach } = useKeptFields<{ label: string }>(
    keptSettingsName(practice.id, 'invite'),
    { label: '' },
    { sent: problem?.typed },
  );
  return (
    <PracticeForm
      intent="invite"
      problem={problem}
      submitLabel={t`Make a link`}
      busyLabel={t({ message: 'Making...', comment: 'On a button, while a link is made' })}
      buttonClass="button-outline justify-self-start"
    >
      <HiddenFields fields={{ practice: practice.id, key: linkKey }} />
      <TextField
        ref={attach}
        label={t`Who is it for? (optional)`}
        name="label"
        autoComplete="off"
        value={fields.label}
        onChange={({ target }) => {
          change({ label: target.value });
        }}
        hint={plural({ count: staffLimits.label }, { other: 'Only managers see this. Up to # characters.' })}
        error={problem?.errors?.label}
      />
    </PracticeForm>
  );
}

function LinkEntry({ link: { id, label, expiresAt, url } }: { link: StaffLink }): ReactNode {
  const labelId = useId();
  const date = <LocalDate time={expiresAt} />;
  return (
    <li className="py-3">
      <IntentForm fields={{ link: id }} className="flex items-center justify-between gap-3">
        <div className="min-w-0">
          <p id={labelId} className="written font-semibold">
            <bdi>{label || t`A colleague`}</bdi>
          </p>
          <p className="text-sm text-soft">
            <Trans>Works until {date}</Trans>
          </p>
        </div>
        <ConfirmButton
          name="intent"
          value="revoke"
          aria-describedby={labelId}
          className="button-quiet -me-3 text-sm"
          question={t`Revoke this link?`}
          detail={t`It will stop working right away.`}
          confirmLabel={t`Yes, revoke`}
        >{t`Revoke`}</ConfirmButton>
      </IntentForm>
      {url ? (
        <div className="mt-2 flex items-center gap-2">
          <input
            readOnly
            dir="ltr"
            value={url}
            aria-labelledby={labelId}
            className="input min-w-0 flex-1 text-sm"
          />
          <CopyButton text={url} describedBy={labelId} />
        </div>
      ) : (
        <p className="text-sm text-soft">{t`Only the manager who made this link can see it.`}</p>
      )}
    </li>
  );
}
