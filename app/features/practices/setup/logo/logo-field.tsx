import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { formatBytes, maxBytes } from '~/features/media/limits';
import { Field } from '~/ui/field';

/** It goes last in its form, so that the words have arrived when a file is refused. */
export function LogoField({ label, error }: { label: string; error: string | undefined }): ReactNode {
  return (
    <Field
      label={label}
      error={error}
      hint={t`A picture of up to ${{ size: formatBytes(maxBytes.photo) }}. It is shown on white.`}
    >
      {(control) => (
        <input
          {...control}
          type="file"
          name="logo"
          accept="image/*,.heic,.heif"
          className="block w-full text-sm text-soft file:me-3 file:min-h-11 file:cursor-pointer file:rounded-3xl file:border file:border-solid file:border-field file:bg-card file:px-5 file:font-semibold file:text-ink"
        />
      )}
    </Field>
  );
}
