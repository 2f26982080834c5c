import type { ReactNode } from 'react';
import { TextField } from '~/ui/field';
import { DateField } from '~/ui/date-field';
import { bindField, type FormState } from './form-state';
import { PetTypeField } from './pet-type-field';

export function PetFields({ form }: { form: FormState }): ReactNode {
  return (
    <div className="grid gap-5">
      <TextField
        label="Pet Name*"
        aria-required
        autoComplete="off"
        autoCapitalize="words"
        dir="auto"
        {...bindField(form, 'petName')}
      />
      <PetTypeField form={form} />
      <div className="grid gap-x-5 gap-y-3 sm:grid-cols-2">
        <DateField
          label="Birth Date"
          hint="Such as Mar 12, 2010, or just the year."
          {...bindField(form, 'birthDate')}
          onPick={(birthDate) => {
            form.change({ birthDate });
          }}
        />
        <DateField
          label="Passing Date"
          hint="You can leave this for another day."
          {...bindField(form, 'passingDate')}
          onPick={(passingDate) => {
            form.change({ passingDate });
          }}
        />
      </div>
    </div>
  );
}
