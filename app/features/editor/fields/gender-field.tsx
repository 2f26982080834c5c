import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Field } from '~/ui/field';
import type { FormState } from './form-state';
import { genderLabel } from './gender-label';

export function GenderField({ form }: { form: FormState }): ReactNode {
  return (
    <Field
      label={t({ message: 'He or she', comment: 'Labels a choice of how sentences speak of the pet' })}
      hint={t`Optional. It is only for languages whose grammar needs it.`}
    >
      {(control) => (
        <select
          {...control}
          name="gender"
          value={form.fields.gender}
          onChange={({ target }) => form.change({ gender: target.value })}
          className="input"
        >
          <option value="">{genderLabel('neither')}</option>
          <option value="male">{genderLabel('male')}</option>
          <option value="female">{genderLabel('female')}</option>
        </select>
      )}
    </Field>
  );
}
