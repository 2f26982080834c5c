import type { ComponentProps, ReactNode } from 'react';
import { TextField, type FieldProps } from './field';
import { useKeptFields } from './use-kept-fields';

type Props = FieldProps &
  Omit<ComponentProps<'input'>, 'defaultValue'> & { keptAs: string; sent: string | undefined };

/** Fields with the same `keptAs` share what was typed, for as long as the tab is open. */
export function KeptEmailField({ keptAs, sent, ...field }: Props): ReactNode {
  const { fields, change, attach } = useKeptFields(
    keptAs,
    { email: '' },
    { sent: { email: sent ?? '' }, keepFor: 'tab' },
  );
  return (
    <TextField
      {...field}
      ref={attach}
      name="email"
      // With `type="email"` Chromium sends "straße.de" as "strasse.de", which is another domain.
      inputMode="email"
      autoCapitalize="none"
      autoCorrect="off"
      spellCheck={false}
      value={fields.email}
      onChange={({ target }) => {
        change({ email: target.value });
      }}
    />
  );
}
