import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href, useRevalidator } from 'react-router';
import { Fold } from '~/ui/fold';
import { showNotice } from '~/ui/toast';
import { DiscardButton } from '../form/discard-button';
import { PageForm } from '../form/page-form';
import type { PageFormFailure } from '../form/page-form-values';
import { usePageForm } from '../form/use-page-form';
import { usePageSender } from '../form/use-page-sender';
import type { DeskPageView } from './page-view';

export function CorrectionForm({
  page,
  failure,
}: {
  page: DeskPageView;
  failure: PageFormFailure | undefined;
}): ReactNode {
  const { revalidate } = useRevalidator();
  const keptAs = `desk-page.${page.id}`;
  const form = usePageForm(keptAs, () => page.saved, failure?.sent);
  const sender = usePageSender(form, {
    keptAs,
    action: `${href('/practice/save')}?page=${page.id}`,
    initialFailure: failure,
    async onSaved() {
      await revalidate();
      showNotice({
        title: t`Your changes are saved`,
        description: t`The link and the code are the same as before`,
      });
    },
  });
  const isUnsaved = form.isBegun || sender.photo !== undefined;

  return (
    <Fold
      title={t`Correct the details`}
      summary={isUnsaved ? t`Your changes are not saved yet.` : t`The name, kind, dates, note and photo.`}
      needsAttention={isUnsaved}
    >
      <PageForm
        intent="correct"
        action={href('/practice/pages/:handoverId', { handoverId: page.id })}
        form={form}
        sender={sender}
        languages={page.languages}
        savedPhoto={page.photo}
      >
        <button className="button">{t`Save Changes`}</button>
        {isUnsaved && <DiscardButton label={t`Discard changes`} onDiscard={sender.discard} />}
      </PageForm>
    </Fold>
  );
}
