import { t } from '@lingui/core/macro';
import { useId, type ReactNode } from 'react';
import { Form } from 'react-router';
import { Collapsible, SettingsSection } from '~/features/accounts/settings/settings-section';
import { Alert } from '~/ui/alert';
import CopyButton from '~/ui/copy-button.island';
import { IntentForm } from '../intent-form';
import type { SettingsProblem } from '../setup/settings/practice-settings';
import type { WallSettingsView } from './wall';
import { WallPages } from './wall-pages';

interface Props {
  practiceId: string;
  wall: WallSettingsView;
  problem: SettingsProblem | undefined;
}

export function WallSection({ practiceId, wall, problem }: Props): ReactNode {
  const { isOpen, url, entries, page } = wall;
  const addressId = useId();
  return (
    <SettingsSection title={t`Wall of remembrance`}>
      <p
        id="wall"
        className="scroll-mt-20 text-soft"
      >{t`A page of the pets whose families chose to be on it, under your name, logo and contact line. While it is open, anyone who has its address can see it. We ask search engines not to list it.`}</p>
      <IntentForm fields={{ practice: practiceId }} className="flex flex-wrap items-center gap-3">
        <button name="intent" value={isOpen ? 'close-wall' : 'open-wall'} className="button-outline">
          <span key={String(isOpen)}>{isOpen ? t`Close our wall` : t`Open our wall`}</span>
        </button>
        {isOpen && <a href={url} className="button-quiet">{t`See the wall`}</a>}
      </IntentForm>
      {isOpen && (
        <div className="flex items-end gap-2">
          <label id={addressId} className="min-w-0 flex-1 font-semibold">
            {t`The wall’s address`}
            <input readOnly dir="ltr" value={url} className="input mt-1 text-sm font-normal" />
          </label>
          <CopyButton text={url} describedBy={addressId} />
        </div>
      )}
      {problem && <Alert scrollFor={problem}>{problem.message}</Alert>}
      {isOpen && entries.length === 0 && <p className="text-soft">{t`No family has chosen it yet.`}</p>}
      {entries.length > 0 && (
        <Collapsible label={t`Pets on your wall`} open={wall.showsList}>
          <ul className="mb-3 divide-y divide-line border-y border-line">
            {entries.map((entry) => (
              <Entry key={entry.key} entry={entry} page={page} />
            ))}
          </ul>
          <WallPages {...wall} linkTo={(number) => `?wall=${number}#wall`} />
        </Collapsible>
      )}
    </SettingsSection>
  );
}

/** One that is taken off keeps its place, with the button that undoes it. */
function Entry({ entry, page }: { entry: WallSettingsView['entries'][number]; page: number }): ReactNode {
  const { key, name, years, isHidden } = entry;
  const nameId = useId();
  return (
    <li>
      <Form
        method="post"
        action={`?wall=${page}`}
        replace
        preventScrollReset
        className="flex min-h-17 items-center justify-between gap-3 py-2"
      >
        <input type="hidden" name="entry" value={key} />
        <div className="min-w-0">
          <p id={nameId} className="written leading-snug font-semibold">
            <bdi translate="no">{name}</bdi>
          </p>
          <p key={String(isHidden)} className="text-sm text-soft">
            {isHidden
              ? t({
                  message: 'Taken off',
                  comment: 'Status of a pet that the practice has hidden from its wall',
                })
              : years}
          </p>
        </div>
        <button
          name="intent"
          value={isHidden ? 'put-on-wall' : 'take-off-wall'}
          aria-describedby={nameId}
          className="button-quiet -me-3 w-38 shrink-0 justify-end text-sm"
        >
          <span key={String(isHidden)}>{isHidden ? t`Put back` : t`Take off our wall`}</span>
        </button>
      </Form>
    </li>
  );
}
