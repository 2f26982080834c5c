import type { ReactNode } from 'react';
import { isFutureDate } from '~/features/memorials/fields/check-date';
import { DateField } from '~/ui/date-field';
import { TextField } from '~/ui/field';
import { bindField, type FormState } from './form-state';

export function PetNameField({ form }: { form: FormState }): ReactNode {
  return (
    <TextField
      label="Pet Name*"
      aria-required
      autoComplete="off"
      autoCapitalize="words"
      dir="auto"
      {...bindField(form, 'petName')}
    />
  );
}

export function BirthDateField({ form }: { form: FormState }): ReactNode {
  return (
    <DateField
      label="Birth Date"
      hint="Such as Mar 12, 2010, or just the year."
      {...bindField(form, 'birthDate')}
      onPick={(birthDate) => {
        form.change({ birthDate });
      }}
    />
  );
}

/** `whenInFuture` is offered under the message about a date that is yet to come. */
export function PassingDateField({
  form,
  whenInFuture,
}: {
  form: FormState;
  whenInFuture: ReactNode;
}): ReactNode {
  return (
    <div>
      <DateField
        label="Passing Date"
        hint="You can leave this for another day."
        {...bindField(form, 'passingDate')}
        onPick={(passingDate) => {
          form.change({ passingDate });
        }}
      />
      {form.errors.passingDate && isFutureDate(form.fields.passingDate) && (
        <div className="mt-3 grid justify-items-start gap-2 rounded-2xl bg-tint p-4">
          <p className="text-sm">If your pet is still with you, the page can be in the present tense.</p>
          {whenInFuture}
        </div>
      )}
    </div>
  );
}
