import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { readFutureDate } from '~/features/memorials/fields/check-date';
import { formatDate, formatLongDate } from '~/lib/dates/partial-date';
import { DateField } from '~/ui/date-field';
import { TextField } from '~/ui/field';
import { bindField, type FormState } from './form-state';

export function PetNameField({ form }: { form: FormState }): ReactNode {
  return (
    <TextField
      label={t`Pet Name*`}
      aria-required
      autoComplete="off"
      autoCapitalize="words"
      {...bindField(form, 'petName')}
    />
  );
}

export function BirthDateField({ form }: { form: FormState }): ReactNode {
  return (
    <DateField
      label={t`Birth Date`}
      hint={t`Such as ${{ exampleDay: formatDate('2010-03-12') }}, or just the year.`}
      {...bindField(form, 'birthDate')}
      onPick={(birthDate) => {
        form.change({ birthDate });
      }}
    />
  );
}

/** A date that is yet to come may be an appointment and no slip, so `whenInFuture` is offered before it is questioned. */
export function PassingDateField({
  form,
  whenInFuture,
}: {
  form: FormState;
  whenInFuture: ReactNode;
}): ReactNode {
  const futureDate = form.errors.passingDate && readFutureDate(form.fields.passingDate);
  return (
    <DateField
      label={t`Passing Date`}
      hint={t`You can leave this for another day.`}
      {...bindField(form, 'passingDate')}
      onPick={(passingDate) => {
        form.change({ passingDate });
      }}
      calmError={
        futureDate && (
          <div className="mt-3 grid justify-items-start gap-3 rounded-2xl bg-tint p-4 text-ink">
            <p className="font-semibold">
              {t`If your pet is still with you, the page can be in the present tense.`}
            </p>
            {whenInFuture}
            <p key={futureDate} role="alert">
              {t`${{ date: formatLongDate(futureDate) }} is in the future, so it cannot go on the page. If you meant another day, you can change it above.`}
            </p>
          </div>
        )
      }
    />
  );
}
