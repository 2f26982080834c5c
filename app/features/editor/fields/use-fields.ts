import { useCallback, useMemo, useState } from 'react';
import { checkFields, type CheckedFields } from '~/features/memorials/fields/check-fields';
import {
  fieldNames,
  type FieldErrors,
  type FieldName,
  type Fields,
} from '~/features/memorials/fields/fields';
import type { FormState } from './form-state';

export interface CheckedForm extends FormState {
  checked: CheckedFields;
  /** Shows the errors of these fields, and focuses the first. Returns whether there were any. */
  showErrors: (names?: FieldName[]) => boolean;
}

/** A half-typed date is not an error yet, so these fields show their errors only after losing focus. */
const validateOnBlur: FieldName[] = ['petName', 'birthDate', 'passingDate', 'homecoming', 'milestones'];

/** `settle` is applied after each change, for a field that follows from others. It must be the same on every render. */
export function useFields(
  initial: Fields,
  alreadySent: boolean,
  settle?: (fields: Fields) => Fields,
): CheckedForm {
  const [fields, setFields] = useState(initial);
  const [blurred, setBlurred] = useState(alreadySent ? validateOnBlur : []);
  const checked = useMemo(() => checkFields(fields), [fields]);

  const change = useCallback(
    (changes: Partial<Fields>) => {
      setFields((current) => {
        const next = { ...current, ...changes };
        return settle?.(next) ?? next;
      });
      setBlurred((current) => current.filter((name) => !(name in changes)));
    },
    [settle],
  );

  const errors: FieldErrors = {};
  for (const name of fieldNames) {
    const overlong = name === 'petName' && fields.petName.trim() !== '';
    if (overlong || !validateOnBlur.includes(name) || blurred.includes(name))
      errors[name] = checked.errors[name];
  }

  return {
    fields,
    errors,
    checked,
    change,
    markBlurred(name) {
      if (fields[name]) setBlurred((current) => [...current, name]);
    },
    showErrors(names = fieldNames) {
      const invalid = names.filter((name) => checked.errors[name]);
      setBlurred((current) => [...current, ...invalid]);
      if (invalid[0]) focusField(invalid[0]);
      return invalid.length > 0;
    },
  };
}

/** A list field marks its invalid control with `data-wrong`. A collapsed `<details>` around it is opened. */
function focusField(name: FieldName): void {
  const control =
    document.querySelector<HTMLElement>(`[data-wrong="${name}"]`) ??
    document.querySelector<HTMLElement>(`[name="${name}"]`);
  control?.closest('details')?.setAttribute('open', '');
  control?.focus();
}
