import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Form, useNavigation } from 'react-router';
import { formatDuration } from '~/features/media/recording/recording';
import { FieldError } from '~/ui/field';
import { filmFormatIds, type FilmFormat } from '../film-format';
import { filmPath } from '../film-paths';
import type { PartProps } from './film-form';

function formatDetails(): Record<FilmFormat, { label: string; use: string; shape: string }> {
  return {
    tall: {
      label: t({ message: 'Tall', comment: 'The shape of a film: portrait' }),
      use: t`Up to 60 seconds, for sharing`,
      shape: 'h-6 w-3.5',
    },
    wide: {
      label: t({ message: 'Wide', comment: 'The shape of a film: landscape' }),
      use: t`Up to 6 minutes, for a television`,
      shape: 'h-3.5 w-6',
    },
  };
}

export function FormatChoice({ view, sent }: PartProps): ReactNode {
  const shown = useNavigation().formData?.get('format') ?? view.storyboard.format;
  return (
    <Form method="post" action={filmPath(view.memorialId)} replace preventScrollReset>
      <input type="hidden" name="part" value="format" />
      <div role="group" aria-label={t`Shape of the film`} className="grid grid-cols-2 gap-3 max-sm:-mx-2">
        {filmFormatIds.map((format) => {
          const { label, use, shape } = formatDetails()[format];
          const isShown = format === shown;
          return (
            <button
              key={format}
              name="format"
              value={format}
              aria-pressed={isShown}
              className={clsx(
                'flex cursor-pointer flex-col gap-1 rounded-2xl border px-4 py-3 text-start',
                isShown ? 'border-accent bg-tint ring-1 ring-accent' : 'border-line bg-card hover:bg-tint',
              )}
            >
              <span className="flex w-full flex-wrap items-center gap-x-2.5">
                <span
                  className={clsx('rounded-[0.2rem] border-2 border-accent', shape, isShown && 'bg-accent')}
                />
                <span className="flex-1 font-semibold">{label}</span>
                <span translate="no" className="text-sm text-soft tabular-nums">
                  {formatDuration(view.lengths[format] * 1000)}
                </span>
              </span>
              <span className="text-sm leading-snug text-soft">{use}</span>
            </button>
          );
        })}
      </div>
      {sent?.part === 'format' && sent.problem && <FieldError>{sent.problem}</FieldError>}
    </Form>
  );
}
