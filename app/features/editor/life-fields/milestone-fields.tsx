import { plural, t } from '@lingui/core/macro';
import { useRef, type ReactNode } from 'react';
import { maxMilestones } from '~/features/memorials/life/check-life';
import type { Milestone } from '~/features/memorials/life/life';
import { maxMilestoneRows, packMilestones, unpackMilestones } from '~/features/memorials/life/life-fields';
import { DateField } from '~/ui/date-field';
import { FieldError } from '~/ui/field';
import { bindField, type FormState } from '../fields/form-state';
import { focusNextOnEnter } from './line-field';
import { MilestoneRow } from './milestone-row';

/** There is an empty row at the end until the form is full, so adding one needs no button and no script. */
export function MilestoneFields({ form }: { form: FormState }): ReactNode {
  const list = useRef<HTMLFieldSetElement>(null);
  const typed = unpackMilestones(form.fields.milestones);
  const rows = typed.length < maxMilestoneRows ? [...typed, { date: '', title: '' }] : typed;

  function replace(index: number, ...replacement: Milestone[]): void {
    form.change({
      milestones: packMilestones(rows.flatMap((row, at) => (at === index ? replacement : row))),
    });
  }

  return (
    <>
      <p className="text-soft">
        {plural(maxMilestones, {
          other:
            'The timeline puts these in order with your dated photos, and works out the age at each. There is room for #.',
        })}
      </p>
      <DateField
        label={t`The day they came home`}
        hint={t`A month and year, or just the year, is fine.`}
        {...bindField(form, 'homecoming')}
        onKeyDown={focusNextOnEnter}
        onPick={(homecoming) => {
          form.change({ homecoming });
        }}
      />
      <fieldset
        ref={list}
        name="milestones"
        tabIndex={-1}
        aria-label={t`Your milestones`}
        className="grid min-w-0 grid-cols-1 gap-3"
      >
        {form.errors.milestones && <FieldError>{form.errors.milestones}</FieldError>}
        {rows.map((row, index) => (
          <MilestoneRow
            key={index}
            row={row}
            title={index === typed.length ? t`Add a milestone` : t`Milestone ${{ number: index + 1 }}`}
            showErrors={Boolean(form.errors.milestones)}
            onChange={(changed) => {
              replace(index, changed);
            }}
            onRemove={() => {
              replace(index);
              list.current?.focus({ preventScroll: true });
            }}
          />
        ))}
        <noscript className="text-sm text-soft">
          {t`Save to add another. To remove a milestone, empty both of its boxes.`}
        </noscript>
      </fieldset>
    </>
  );
}
