import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { countCharacters } from '~/lib/text';
import { Field, type FieldProps } from './field';

type Props = FieldProps & ComponentProps<'textarea'> & { value: string; limit: number };

/**
 * Sets no `maxLength`, which would silently cut pasted text. The counter and the error show the limit
 * instead.
 */
export function TextArea({ label, hint, error, limit, className, ...area }: Props): ReactNode {
  const count = countCharacters(area.value);
  const notes = (
    <span className="flex justify-between gap-4">
      <span>{hint}</span>
      <span
        translate="no"
        className={clsx('shrink-0 tabular-nums', count > limit && 'font-semibold text-danger')}
      >
        {`${count}/${limit} characters`}
      </span>
    </span>
  );
  return (
    <Field label={label} hint={notes} error={error}>
      {(control) => <textarea dir="auto" className={clsx('input py-3', className)} {...control} {...area} />}
    </Field>
  );
}
