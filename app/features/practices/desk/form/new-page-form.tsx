import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href, useNavigate } from 'react-router';
import { focusOnceShown } from '~/lib/browser/focus-once-shown';
import { formatDate } from '~/lib/dates/partial-date';
import { currentLanguage } from '~/lib/language/current-language';
import type { DeskView } from '../list/desk-view';
import { DiscardButton } from './discard-button';
import { MadeNotice } from './made-notice';
import { PageForm } from './page-form';
import type { PageFormFailure } from './page-form-values';
import { usePageForm } from './use-page-form';
import { usePageSender } from './use-page-sender';

export function NewPageForm({
  desk,
  failure,
}: {
  desk: DeskView;
  failure: PageFormFailure | undefined;
}): ReactNode {
  const navigate = useNavigate();
  // eslint-disable-next-line lingui/no-unlocalized-strings -- A key, which no one reads.
  const keptAs = `desk.${desk.practiceId}`;
  const form = usePageForm(
    keptAs,
    (day) => ({
      petName: '',
      petType: '',
      passingDate: formatDate(day ?? desk.today),
      birthDate: '',
      language: currentLanguage(),
      note: desk.wording,
      removePhoto: '',
      key: desk.formKey,
    }),
    failure?.sent,
  );
  const sender = usePageSender(form, {
    keptAs,
    action: href('/practice/save'),
    initialFailure: failure,
    async onSaved(id) {
      await navigate(`${href('/practice')}?made=${id}`, { replace: true, preventScrollReset: true });
      focusOnceShown(`made-${id}`);
    },
  });

  return (
    <section aria-labelledby="new-page" className="card grid grid-cols-1 gap-4 p-5 max-sm:-mx-2 sm:p-7">
      {desk.made && <MadeNotice key={desk.made.id} made={desk.made} paper={desk.printing.paper} />}
      <h2 id="new-page" className="text-2xl">{t`A new page and card`}</h2>
      <PageForm
        intent="prepare"
        action={href('/practice')}
        form={form}
        sender={sender}
        languages={desk.languages}
      >
        <button className="button max-sm:w-full">{t`Make the page and card`}</button>
        {(form.isBegun || sender.photo) && (
          <DiscardButton label={t`Clear the form`} onDiscard={sender.discard} />
        )}
      </PageForm>
      <p className="text-sm text-soft">{t`The page is private, and nothing is sent to anyone.`}</p>
    </section>
  );
}
