import { plural, t } from '@lingui/core/macro';
import { useRef, type ChangeEvent, type CompositionEvent, type ReactNode } from 'react';
import { href } from 'react-router';
import { urlTakenMessage } from '~/features/memorials/fields/check-fields';
import { maxUrlLength, normalizeSlug } from '~/features/memorials/urls/custom-url';
import { TextField } from '~/ui/field';
import type { FormState } from './form-state';
import type { UrlAvailability } from './use-url-availability';

interface Props {
  form: FormState;
  availability: UrlAvailability;
  host: string;
}

export function UrlField({ form, availability, host }: Props): ReactNode {
  const url = form.fields.customUrl;
  const status =
    availability === 'checking' ? t`Checking availability...` : availability ? t`This URL is available.` : '';

  // A phone's keyboard adds a space after a word, which should not end the URL with a hyphen.
  const endsInSpace = useRef(false);

  function normalizeInput({
    currentTarget: input,
  }: ChangeEvent<HTMLInputElement> | CompositionEvent<HTMLInputElement>): void {
    // Setting the value here, before React does, keeps the caret from jumping to the end.
    const caret = normalizeSlug(input.value.slice(0, input.selectionStart ?? undefined)).length;
    const customUrl = normalizeSlug(input.value);
    endsInSpace.current = /\s$/.test(input.value);
    if (customUrl !== input.value) {
      input.value = customUrl;
      input.setSelectionRange(caret, caret);
    }
    // A typed URL counts as the owner's choice, even if it matches the suggestion.
    form.change(customUrl ? { customUrl, suggestedUrl: '' } : { customUrl });
  }

  return (
    <TextField
      label={t`Custom URL`}
      name="customUrl"
      value={url}
      inputMode="url"
      autoCapitalize="none"
      autoComplete="off"
      spellCheck={false}
      onChange={normalizeInput}
      onBlur={() => {
        if (endsInSpace.current) form.change({ customUrl: url.replace(/-+$/, '') });
      }}
      error={form.errors.customUrl ?? (availability === false ? urlTakenMessage() : undefined)}
      hint={
        <>
          <span translate="no" className="block wrap-anywhere">
            {url
              ? `${host}${href('/memorial/:id', { id: url })}`
              : plural(maxUrlLength, { other: 'Optional. Up to # letters, digits and hyphens.' })}
          </span>
          <span aria-live="polite" className="block min-h-6">
            <span key={status}>{status}</span>
          </span>
        </>
      }
    />
  );
}
