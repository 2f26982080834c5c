import { t } from '@lingui/core/macro';
import { useId, type ReactNode } from 'react';
import type { FormState } from '../fields/form-state';

/** `children` follow the checkbox as its siblings, so that CSS can answer it when no script runs. */
export function StillWithUsField({ form, children }: { form: FormState; children?: ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className="grid grid-cols-[auto_minmax(0,1fr)] items-center">
      {/* A browser sends nothing for an unchecked box. When checked, its later value overrides this. */}
      <input type="hidden" name="stillWithUs" value="off" />
      <input
        id={id}
        type="checkbox"
        name="stillWithUs"
        value="on"
        aria-describedby={`${id}-hint`}
        checked={form.fields.stillWithUs === 'on'}
        onChange={(event) => {
          form.change({ stillWithUs: event.target.checked ? 'on' : 'off' });
        }}
        className="peer size-6 cursor-pointer accent-accent"
      />
      <label htmlFor={id} className="flex min-h-11 cursor-pointer items-center ps-3 font-semibold">
        {t({ message: 'Still with us', comment: 'The pet is alive' })}
      </label>
      <p id={`${id}-hint`} className="col-start-2 -mt-2 ps-3 text-sm text-soft">
        {t`For a pet who is living.`}
      </p>
      {children}
    </div>
  );
}
