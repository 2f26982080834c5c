import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { checkMilestone } from '~/features/memorials/life/check-life';
import type { Milestone } from '~/features/memorials/life/life';
import { DateField } from '~/ui/date-field';
import { useHydrated } from '~/ui/use-hydrated';
import { LineField, focusNextOnEnter } from './line-field';

interface Props {
  row: Milestone;
  title: string;
  /** A half-written row is not an error until the form is saved. */
  showErrors: boolean;
  onChange: (row: Milestone) => void;
  onRemove: () => void;
}

export function MilestoneRow({ row, title, showErrors, onChange, onRemove }: Props): ReactNode {
  const removable = useHydrated() && row.date + row.title !== '';
  const { problems } = checkMilestone(row);
  const errorProps = (part: keyof Milestone): { error?: string; 'data-wrong'?: string } =>
    problems[part] ? { error: showErrors ? problems[part] : undefined, 'data-wrong': 'milestones' } : {};

  return (
    <fieldset className="relative min-w-0 rounded-2xl border border-line bg-paper px-4 pb-4">
      <legend className="float-left w-full pt-3 pb-2 font-serif text-lg">{title}</legend>
      <div className="clear-both grid grid-cols-1 gap-x-4 gap-y-3 sm:grid-cols-[3fr_2fr]">
        <LineField
          label={t`What happened`}
          name="milestoneTitle"
          value={row.title}
          {...errorProps('title')}
          onChange={(event) => {
            onChange({ ...row, title: event.target.value });
          }}
        />
        <DateField
          label={t({ message: 'When', comment: 'Labels a milestone’s date' })}
          name="milestoneDate"
          hint={t`Such as June 2014.`}
          value={row.date}
          {...errorProps('date')}
          onKeyDown={focusNextOnEnter}
          onChange={(event) => {
            onChange({ ...row, date: event.target.value });
          }}
          onPick={(date) => {
            onChange({ ...row, date });
          }}
        />
      </div>
      {removable && (
        <button type="button" onClick={onRemove} className="button-quiet absolute top-1.5 end-1.5">
          {t`Remove`}
          <span className="sr-only">{` ${title}`}</span>
        </button>
      )}
    </fieldset>
  );
}
