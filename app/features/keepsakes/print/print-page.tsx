import type { ReactNode } from 'react';
import { href } from 'react-router';
import { plural } from '~/lib/text';
import { Alert } from '~/ui/alert';
import { BackLink } from '~/ui/back-link';
import { useHydrated } from '~/ui/use-hydrated';
import { useKeptFields } from '~/ui/use-kept-fields';
import { ChoiceFields } from './choice-fields';
import { layOutKeepsake } from './layout/lay-out-keepsake';
import { textOfLayout } from './layout/sheet';
import { fieldsFromPrintChoices, readPrintChoices } from './print-choices';
import {
  bookLimits,
  printedKeepsakes,
  printPath,
  type BookContent,
  type PrintView,
} from './printed-keepsake';
import { QrCodeWarning } from './qr-code-warning';
import { SheetsPreview } from './sheets-preview';

export function PrintPage({ view }: { view: PrintView }): ReactNode {
  const { memorial, keepsake, content } = view;
  const { fields, change, attach } = useKeptFields(
    `print.${keepsake}.${memorial.id}`,
    fieldsFromPrintChoices({
      ...view.choices,
      photoId: view.choices.photoId ?? content.mainPhoto?.id ?? null,
    }),
  );
  const choices = readPrintChoices(
    new URLSearchParams(Object.entries(fields).filter(([name, value]) => value || name === 'message')),
    content.pet.name,
  );
  const hydrated = useHydrated();
  const layout = layOutKeepsake(keepsake, content, choices);
  const text = textOfLayout(layout).normalize();
  const missing = view.missing.filter((character) => text.includes(character));
  const path = printPath(memorial.id, keepsake);

  return (
    <div className="page grid grid-cols-1 items-start gap-8 pt-6 sm:pt-10 lg:grid-cols-[24rem_minmax(0,1fr)] lg:gap-12 print:block print:max-w-none print:p-0">
      <form ref={attach} action={path} className="grid grid-cols-1 gap-4 print:hidden">
        <div>
          <BackLink to={`${href('/memorial/:id/keepsakes', { id: memorial.id })}#print`}>Keepsakes</BackLink>
          <h1 className="title">{printedKeepsakes[keepsake].title}</h1>
          <p className="mt-1 text-soft">{printedKeepsakes[keepsake].advice}</p>
        </div>
        {missing.length > 0 && (
          <Alert tone="note" title="Please print this one from your browser">
            Our PDF fonts cannot draw some of these characters: <bdi>{missing.slice(0, 8).join(' ')}</bdi>.
            Your browser can print the preview with its own fonts, or save it as a PDF.
          </Alert>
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
        {content.book && <BookNote {...content.book} />}
        {missing.length === 0 && (
          <button formAction={`${path}/pdf`} className="button">
            Download PDF
          </button>
        )}
        {hydrated ? (
          <button
            type="button"
            onClick={() => print()}
            className={missing.length > 0 ? 'button' : 'button-outline'}
          >
            Print from your browser
          </button>
        ) : (
          <button className="button-outline">Update the preview</button>
        )}
      </form>
      <SheetsPreview layout={layout} />
    </div>
  );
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
