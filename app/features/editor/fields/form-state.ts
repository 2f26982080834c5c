import type { ChangeEvent } from 'react';
import type { FieldErrors, FieldName, Fields } from '~/features/memorials/fields/fields';

/** What each group of fields needs, from the wizard or the edit form. */
export interface FormState {
  fields: Fields;
  /** Only the errors that should be shown now. */
  errors: FieldErrors;
  change: (changes: Partial<Fields>) => void;
  markBlurred: (name: FieldName) => void;
}

interface Binding {
  name: FieldName;
  value: string;
  error: string | undefined;
  onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => void;
  onBlur: () => void;
}

export function bindField(form: FormState, name: FieldName): Binding {
  return {
    name,
    value: form.fields[name],
    error: form.errors[name],
    onChange: (event) => {
      form.change({ [name]: event.target.value });
    },
    onBlur: () => {
      form.markBlurred(name);
    },
  };
}
