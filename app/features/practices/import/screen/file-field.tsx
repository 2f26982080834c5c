import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Field } from '~/ui/field';

interface Props {
  /** The page's script has the file, so the control may be empty. */
  isHeld: boolean;
  isWantedAgain: boolean;
  onChoose: (form: HTMLFormElement) => void;
}

export function FileField({ isHeld, isWantedAgain, onChoose }: Props): ReactNode {
  const hint = isWantedAgain
    ? t`We keep no copy of the file. To change anything here, please choose it again.`
    : t`It needs a column for the pet’s name, and one for the date of passing.`;
  return (
    <Field label={t`CSV file`} hint={<span key={hint}>{hint}</span>}>
      {(control) => (
        <input
          {...control}
          type="file"
          name="file"
          required={!isHeld}
          // Otherwise choosing the same file, after correcting it, would not count as a change.
          onClick={({ currentTarget }) => (currentTarget.value = '')}
          onChange={({ currentTarget: { files, form } }) => {
            if (form && files?.length) onChoose(form);
          }}
          className="w-full cursor-pointer rounded-2xl border-2 border-dashed border-field bg-paper p-4 file:me-3 file:min-h-11 file:cursor-pointer file:rounded-full file:border file:border-field file:bg-card file:px-4 file:font-semibold"
        />
      )}
    </Field>
  );
}
