import { t } from '@lingui/core/macro';
import type { Pet } from '~/features/memorials/memorial';
import { urlFromName } from '~/features/memorials/urls/url-from-name.server';

/** Such as memorial-card-a4.pdf, or bella-card-a4.pdf for a living pet. */
export function printFileName({ name, phase }: Pet, ending: string): string {
  return `${phase === 'living' ? urlFromName(name) : fileNameWords().memorial}-${ending}`;
}

type FileNameWord =
  'memorial' | 'card' | 'cards' | 'frame' | 'book' | 'square' | 'cover' | 'letter' | 'letters' | 'goodDays';

export function fileNameWords(): Record<FileNameWord, string> {
  return {
    memorial: t({ message: 'memorial', context: 'file name', comment: 'A pet’s memorial page' }),
    card: t({ message: 'card', context: 'file name', comment: 'A greeting card' }),
    cards: t({ message: 'cards', context: 'file name', comment: 'Greeting cards' }),
    frame: t({ message: 'frame', context: 'file name', comment: 'A photo to frame' }),
    book: t({ message: 'book', context: 'file name', comment: 'A printed book' }),
    square: t({ message: 'square', context: 'file name', comment: 'The shape of a book' }),
    cover: t({ message: 'cover', context: 'file name', comment: 'Of a book' }),
    letter: t({ message: 'letter', context: 'file name', comment: 'Written to a pet' }),
    letters: t({ message: 'letters', context: 'file name', comment: 'Written to a pet' }),
    goodDays: t({ message: 'good-days', context: 'file name', comment: 'Join words with hyphens' }),
  };
}

/** A `Content-Disposition`. A header holds only ASCII, so any other name is encoded. */
export function attachmentNamed(fileName: string): string {
  if (/^[\w.-]+$/.test(fileName)) return `attachment; filename="${fileName}"`;
  return `attachment; filename*=UTF-8''${encodeURIComponent(fileName).replaceAll("'", '%27')}`;
}
