import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { href } from 'react-router';
import type { UndrawablePlace } from '~/features/artwork/typesetting/passage';
import { UndrawableNote } from '~/features/artwork/typesetting/undrawable-note';
import { usualPaper } from '~/lib/language/usual-paper';
import { Field } from '~/ui/field';
import { PaperOptions } from '../paper-options';
import { DownloadButtons } from '../pdf/download-buttons';
import { HowToFold } from './how-to-fold';

export function PrintCardForm({
  memorialId,
  undrawable,
}: {
  memorialId: string;
  undrawable: UndrawablePlace[];
}): ReactNode {
  const [paper, setPaper] = useState<string>(usualPaper);
  const action = href('/memorial/:id/hand-over/card', { id: memorialId });
  return (
    <form action={action} className="-mb-3 grid grid-cols-1 gap-4">
      <p className="text-soft">{t`It has the picture, your note, a QR code and room to sign.`}</p>
      <HowToFold className="text-soft" />
      <UndrawableNote title={t`Some characters cannot be printed`} places={undrawable} />
      <Field label={t({ message: 'Paper', comment: 'The size of paper' })}>
        {(control) => (
          <select
            {...control}
            name="paper"
            defaultValue={paper}
            className="input"
            onChange={({ target }) => setPaper(target.value)}
          >
            <PaperOptions />
          </select>
        )}
      </Field>
      <DownloadButtons
        action={action}
        choices={paper}
        withCover={false}
        label={t`Print a card`}
        makingNews={t`Making your card.`}
      />
    </form>
  );
}
