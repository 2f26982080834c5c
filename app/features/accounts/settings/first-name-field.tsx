import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { lengthError } from '~/lib/text/length-error';
import { TextField } from '~/ui/field';
import { useKeptFields } from '~/ui/use-kept-fields';
import { maxNameLength } from './settings';

/** For `saveMissingName`. Show it only to someone whose account has no name. */
export function FirstNameField({ hint }: { hint: string }): ReactNode {
  const { fields, change, attach } = useKeptFields('first-name', { firstName: '' });
  return (
    <TextField
      ref={attach}
      label={t`Your first name`}
      name="firstName"
      autoComplete="given-name"
      hint={hint}
      value={fields.firstName}
      error={
        lengthError(fields.firstName, maxNameLength, (count) =>
          plural(count, { other: 'Your name can be up to # characters.' }),
        ) ?? undefined
      }
      onChange={({ target }) => {
        change({ firstName: target.value });
      }}
    />
  );
}
