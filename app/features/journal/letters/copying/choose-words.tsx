import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Form } from 'react-router';
import type { Phase } from '~/features/memorials/memorial';
import { Choice } from '~/ui/choice';
import { Field, FieldError, TextField } from '~/ui/field';
import { HydrationSafeTextArea } from '~/ui/text-area';
import type { KeptFields } from '~/ui/use-kept-fields';
import type { CopyFields, Destination } from './copy';
import { destinationWording } from './copy-wording';

interface Props {
  form: KeptFields<CopyFields>;
  phase: Phase;
  offered: Destination[];
  errors: Partial<CopyFields> | undefined;
}

export function ChooseWords({ form: { fields, change, attach }, phase, offered, errors }: Props): ReactNode {
  return (
    // The next step gets an entry in the history, so that Back returns to this one.
    <Form ref={attach} method="post" replace={false} className="mt-5 grid grid-cols-1 gap-6">
      <Field
        id="words"
        label={t`Words to copy`}
        hint={t`Take out whatever you would rather keep to yourself. Your letter stays as it is, and its photo is not copied.`}
        error={errors?.words}
      >
        {(control) => (
          <HydrationSafeTextArea
            {...control}
            name="words"
            rows={10}
            autoComplete="off"
            className="input py-3 font-serif"
            value={fields.words}
            onChange={({ target }) => {
              change({ words: target.value });
            }}
          />
        )}
      </Field>
      <fieldset className="grid min-w-0 grid-cols-1 gap-2">
        <legend className="mb-1.5 font-semibold">{t`Where they go`}</legend>
        {offered.map((to) => (
          <Choice
            key={to}
            {...destinationWording()[phase][to]}
            type="radio"
            name="to"
            value={to}
            checked={fields.to === to}
            onChange={() => {
              change({ to });
            }}
            whenChecked={
              to === 'wall' && (
                <TextField
                  label={t`Your name`}
                  name="name"
                  autoComplete="name"
                  value={fields.name}
                  error={errors?.name}
                  onChange={({ target }) => {
                    change({ name: target.value });
                  }}
                />
              )
            }
          />
        ))}
        {errors?.to && <FieldError>{errors.to}</FieldError>}
      </fieldset>
      <button name="intent" value="review" className="button justify-self-start">
        {t`See who will read them`}
      </button>
    </Form>
  );
}
