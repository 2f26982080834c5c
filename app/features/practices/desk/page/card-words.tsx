import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { PhotoImage } from '~/features/media/photo-image';
import { ConfirmButton } from '~/ui/confirm-button';
import { Icon } from '~/ui/icon';
import { IntentForm } from '../../intent-form';
import type { DeskPageView } from './page-view';

/** What the card says. */
export function CardWords({ page: { saved, photo, lines, oldNames } }: { page: DeskPageView }): ReactNode {
  const dates = [saved.birthDate, saved.passingDate].filter(Boolean).join(' – ');
  return (
    <div className="grid grid-cols-1 justify-items-center gap-4 text-center">
      {photo && (
        <PhotoImage
          photo={photo}
          alt={saved.petName}
          sizes="280px"
          className="h-auto max-h-52 w-auto max-w-full rounded-2xl"
        />
      )}
      <div>
        <h1 dir="auto" className="title written">
          {saved.petName}
        </h1>
        <p className="text-soft">{[saved.petType, dates].filter(Boolean).join(' · ')}</p>
      </div>
      {saved.note && (
        <p dir="auto" className="max-w-lg font-serif text-lg written">
          {saved.note}
        </p>
      )}
      {lines.length > 0 && (
        <ul
          aria-label={t`Signed lines`}
          className="w-full divide-y divide-line border-t border-line text-start"
        >
          {lines.map(({ id, name, text }) => (
            <li key={id} className="flex items-center justify-between gap-3 py-2.5">
              <div className="min-w-0">
                {text && (
                  <p dir="auto" className="font-serif written">
                    {text}
                  </p>
                )}
                <p dir="auto" className="text-sm font-semibold text-soft written">
                  {name}
                </p>
                {oldNames[id] && (
                  <p key={oldNames[id]} className="mt-2 rounded-xl bg-tint px-3 py-2 text-sm written">
                    {t`This line still says “${{ oldName: oldNames[id] }}”. To correct it, remove it and sign again.`}
                  </p>
                )}
              </div>
              <IntentForm fields={{ intent: 'remove-line', line: id }}>
                <ConfirmButton
                  aria-label={t`Remove the line from ${{ personName: name }}`}
                  className="button-quiet -me-3"
                  question={t`Remove this line?`}
                  detail={text ? t`“${text}” from ${{ personName: name }}` : name}
                  confirmLabel={t`Yes, remove`}
                >
                  <Icon name="close" />
                </ConfirmButton>
              </IntentForm>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
