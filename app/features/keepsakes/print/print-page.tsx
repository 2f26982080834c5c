import type { ReactNode } from 'react';
import { href } from 'react-router';
import { plural, truncate } from '~/lib/text';
import { Alert } from '~/ui/alert';
import { BackLink } from '~/ui/back-link';
import { useHydrated } from '~/ui/use-hydrated';
import { useKeptFields } from '~/ui/use-kept-fields';
import { ChoiceFields } from './choice-fields';
import { DownloadPdfButton } from './pdf/download-pdf-button';
import { LeftOutNote } from './preview/left-out-note';
import { PreviewSection } from './preview/preview-section';
import { useLiveView } from './preview/use-live-view';
import { fieldsFromPrintChoices, maxMessageLength, queryFromFields, readPrintChoices } from './print-choices';
import {
  bookLimits,
  printedKeepsakes,
  printPath,
  type BookContent,
  type PrintView,
} from './printed-keepsake';
import { QrCodeWarning } from './qr-code-warning';

export function PrintPage({ view: loaded }: { view: PrintView }): ReactNode {
  const { memorial, keepsake } = loaded;
  const saved = fieldsFromPrintChoices({ ...loaded.choices, photoId: loaded.content.photo?.id ?? null });
  const { fields, change, attach } = useKeptFields(`print.${keepsake}.${memorial.id}`, saved);
  const choices = readPrintChoices(queryFromFields(fields), loaded.content.pet.name);
  const live = useLiveView(loaded, previewQuery(saved), previewQuery(fields));
  const { content, book, preview } = live.view;
  const hydrated = useHydrated();
  const path = printPath(memorial.id, keepsake);

  return (
    <div className="page grid grid-cols-1 items-start gap-6 pt-6 sm:pt-10 lg:grid-cols-[24rem_minmax(0,1fr)] lg:gap-12">
      <form ref={attach} action={path} className="grid grid-cols-1 gap-4">
        <div>
          <BackLink to={href('/memorial/:id/keepsakes', { id: memorial.id })}>Keepsakes</BackLink>
          <h1 className="title">{printedKeepsakes[keepsake].title}</h1>
          <p className="mt-1 text-soft">{printedKeepsakes[keepsake].advice}</p>
        </div>
        <ChoiceFields
          keepsake={keepsake}
          content={content}
          choices={choices}
          onChange={(changes) => {
            change(fieldsFromPrintChoices({ ...choices, ...changes }));
          }}
        />
        {choices.withCode && <QrCodeWarning memorial={memorial} />}
        {book && <BookNote {...book} />}
        <DownloadPdfButton action={`${path}/pdf`} />
        {!hydrated && <button className="button-outline">Update the preview</button>}
        <LeftOutNote leftOut={preview.leftOut} />
      </form>
      <PreviewSection {...live} />
    </div>
  );
}

/** A long text that is pasted in would make too long an address. */
function previewQuery(fields: { message: string }): string {
  return queryFromFields({ ...fields, message: truncate(fields.message, maxMessageLength) }).toString();
}

function BookNote({ leftOut, memories }: BookContent): ReactNode {
  const ownersOnly = memories.filter((memory) => memory.ownersOnly).length;
  const parts = [
    leftOut.photos > 0 && plural(leftOut.photos, 'album photo'),
    leftOut.memories > 0 && plural(leftOut.memories, 'memory', 'memories'),
    leftOut.memoryPhotos > 0 && plural(leftOut.memoryPhotos, 'photo from a memory', 'photos from memories'),
  ].filter((part) => part !== false);
  return (
    <>
      <p className="text-sm text-soft">
        A book holds the album’s first {bookLimits.photos} photos and the first {bookLimits.memories} approved
        memories, or fewer if they are long. Veiled photos are never printed.
      </p>
      {ownersOnly > 0 && (
        <Alert
          tone="note"
          title="Before you pass it on"
        >{`This book holds ${plural(ownersOnly, 'memory', 'memories')} that only the owners can see on the page. Whoever has the book can read everything in it.`}</Alert>
      )}
      {parts.length > 0 && (
        <Alert tone="note">{`There is no room for ${new Intl.ListFormat('en').format(parts)}.`}</Alert>
      )}
    </>
  );
}
