import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href } from 'react-router';
import { UndrawableNote } from '~/features/artwork/typesetting/undrawable-note';
import { truncate } from '~/lib/text';
import { BackLink } from '~/ui/back-link';
import { useHydrated } from '~/ui/use-hydrated';
import { useKeptFields } from '~/ui/use-kept-fields';
import { BookWarnings, ChooseLinks } from './book/book-notes';
import { PrintShopDetails } from './book/print-shop-details';
import { ChoiceFields } from './choice-fields';
import { OtherLanguageNote } from './other-language-note';
import { DownloadButtons } from './pdf/download-buttons';
import { PreviewSection } from './preview/preview-section';
import { useLiveView } from './preview/use-live-view';
import { fieldsFromPrintChoices, maxMessageLength, queryFromFields, readPrintChoices } from './print-choices';
import { printedKeepsakes, printPath, type PrintView } from './printed-keepsake';
import { QrCodeWarning } from './qr-code-warning';

export function PrintPage({ view: loaded }: { view: PrintView }): ReactNode {
  const { memorial, keepsake } = loaded;
  const saved = fieldsFromPrintChoices({ ...loaded.choices, photoId: loaded.content.photo?.id ?? null });
  const { fields, change, attach } = useKeptFields(`print.${keepsake}.${memorial.id}`, saved);
  const choices = readPrintChoices(queryFromFields(fields), loaded.content);
  const live = useLiveView(loaded, previewQuery(saved), previewQuery(fields));
  const { content, book, preview } = live.view;
  const { phase } = content.pet;
  const { title, advice } = printedKeepsakes(phase)[keepsake];
  const hydrated = useHydrated();
  const path = printPath(memorial.id, keepsake);

  return (
    <div className="page grid grid-cols-1 items-start gap-6 pt-6 sm:pt-10 lg:grid-cols-[24rem_minmax(0,1fr)] lg:gap-12">
      <form ref={attach} action={path} className="grid grid-cols-1 gap-4">
        <div>
          <BackLink to={href('/memorial/:id/keepsakes', { id: memorial.id })}>{t`Keepsakes`}</BackLink>
          <h1 className="title">{title}</h1>
          <p className="mt-1 text-soft">{advice}</p>
          <OtherLanguageNote memorialId={memorial.id} language={loaded.language} />
        </div>
        {book && (
          <ChooseLinks
            memorialId={memorial.id}
            phase={phase}
            book={book}
            returnTo={`${path}?${queryFromFields({ paper: fields.paper, spine: fields.spine, photo: fields.photo, noCode: fields.noCode })}`}
          />
        )}
        <ChoiceFields
          keepsake={keepsake}
          content={content}
          choices={choices}
          onChange={(changes) => {
            change(fieldsFromPrintChoices({ ...choices, ...changes }));
          }}
        />
        {choices.withCode && <QrCodeWarning memorial={memorial} />}
        {book && <BookWarnings phase={phase} book={book} />}
        {book && choices.isSquare && (
          <PrintShopDetails
            language={live.view.language}
            pageCount={live.view.choices.isSquare ? preview.pages.length : 0}
            spine={choices.spine}
            onSpineChange={(spine) => {
              change({ spine });
            }}
          />
        )}
        <DownloadButtons
          action={`${path}/pdf`}
          choices={previewQuery(fields)}
          withCover={Boolean(book) && choices.isSquare}
        />
        {!hydrated && <button className="button-outline">{t`Update the preview`}</button>}
        <UndrawableNote title={t`The PDF leaves out a few characters`} places={preview.leftOut} />
      </form>
      <PreviewSection {...live} />
    </div>
  );
}

/** A long text that is pasted in would make too long an address. */
function previewQuery(fields: { message: string }): string {
  return queryFromFields({ ...fields, message: truncate(fields.message, maxMessageLength) }).toString();
}
