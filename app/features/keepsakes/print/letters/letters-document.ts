import { t } from '@lingui/core/macro';
import type { Letter } from '~/features/journal/letters/letter';
import { formatLongDate } from '~/lib/dates/partial-date';
import { paperColors } from '../paper-colors';
import { papers, type PrintChoices } from '../print-choices';
import type { PrintablePhoto, PrintDocument, PrintPicture } from '../print-document';
import template from './letters.typ?raw';

export interface PrintedLetter extends Letter {
  photo: PrintablePhoto | null;
  /** Our fonts lack some of its characters. */
  isIncomplete: boolean;
}

/** In points. A line holds about 70 letters. */
const textWidth = 400;
const photoBox = { width: 330, height: 270 };

/** Each letter begins a page. The colors are not the memorial's, since its writer may no longer see it. */
export function lettersDocument(
  letters: PrintedLetter[],
  paper: PrintChoices['paper'],
): PrintDocument<PrintablePhoto> {
  const pictures: PrintPicture<PrintablePhoto>[] = [];
  function place(photo: PrintablePhoto): { file: string; width: number; height: number } {
    const scale = Math.min(photoBox.width / photo.width, photoBox.height / photo.height);
    const file = `photo-${pictures.length}.svg` as const;
    pictures.push({ file, source: { photo }, width: photo.width * scale });
    return { file, width: photo.width * scale, height: photo.height * scale };
  }
  const data = {
    title: letters.length === 1 ? t`A letter` : t`Letters`,
    paper: papers[paper],
    colors: paperColors('lavender'),
    textWidth,
    letters: letters.map(({ petName, writtenOn, text, isDraft, isIncomplete, photo }) => ({
      heading: t({ message: `To ${petName}`, comment: 'The heading of a printed letter' }),
      date: formatLongDate(writtenOn),
      text,
      photo: photo && place(photo),
      notes: [
        ...(isDraft ? [t`This letter is not finished yet.`] : []),
        ...(isIncomplete
          ? [t`Some of its characters could not be printed. They are still in the letter that you saved.`]
          : []),
      ],
    })),
  };
  const passages = letters.map(({ text }) => ({ where: t`a letter`, text }));
  return { sources: { 'main.typ': template }, data, pictures, passages };
}
