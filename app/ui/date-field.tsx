import { t } from '@lingui/core/macro';
import type { ComponentProps, ReactNode } from 'react';
import { formatDate, formatLongDate } from '~/lib/dates/partial-date';
import { readDate, type DateReading } from '~/lib/dates/read-date';
import { isBlank } from '~/lib/text';
import { TextField, type FieldProps } from './field';
import { useHydrated } from './use-hydrated';
import { usePinnedDate } from './use-pinned-date';

type Props = FieldProps &
  ComponentProps<'input'> & {
    value: string;
    onPick: (text: string) => void;
    /** Stands in for the error, with nothing in red, when a date that cannot be taken may be no mistake. */
    calmError?: ReactNode;
  };

/** Accepts a date as people type it, and shows how it was interpreted. */
export function DateField({ hint, error, calmError, onPick, ...input }: Props): ReactNode {
  const { ref, shown, pin, settle } = usePinnedDate(input.value, onPick);
  const reading = readDate(input.value);
  const choices = useHydrated() && reading.kind === 'ambiguous' ? reading.options : null;
  const readBack = !isBlank(input.value) && describeReading(reading);

  const notes = choices ? (
    <span className="flex flex-wrap gap-2">
      <span className="w-full font-semibold text-ink">{t`Which do you mean?`}</span>
      {choices.map((date) => (
        <button
          key={date}
          type="button"
          className="button-outline min-h-11 px-4"
          onClick={(event) => {
            event.currentTarget.closest('[data-date-field]')?.querySelector('input')?.focus();
            onPick(formatDate(date));
          }}
        >
          {formatLongDate(date)}
        </button>
      ))}
    </span>
  ) : (
    !error && (
      <span key={String(readBack)} className="block">
        {readBack || hint}
      </span>
    )
  );

  return (
    <div data-date-field>
      <TextField
        autoComplete="off"
        {...input}
        ref={ref}
        value={shown}
        onChange={(event) => {
          if (!pin(event.target.value)) input.onChange?.(event);
        }}
        onBlur={(event) => {
          settle();
          input.onBlur?.(event);
        }}
        // The error is hidden while the choices show, because it would shift them just as someone taps one.
        error={choices || calmError ? undefined : error}
        aria-invalid={Boolean(error)}
        data-calm={calmError ? '' : undefined}
        hint={
          <>
            <span aria-live="polite">{notes}</span>
            {calmError}
          </>
        }
      />
    </div>
  );
}

function describeReading(reading: DateReading): string | false {
  if (reading.kind === 'empty') return t`We read this as no date.`;
  return reading.kind === 'date' && t`We read this as ${{ date: formatLongDate(reading.date) }}.`;
}
