import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { typeset, type TypesetDocument } from '~/features/artwork/typesetting/typeset.server';
import { currentLanguage } from '~/lib/language/current-language';
import { inLanguage } from '~/lib/language/in-language.server';
import type { PrintablePhoto, PrintDocument } from '../print-document';
import parts from '../templates/parts.typ?raw';
import { isPhoto, photoWrapper, type PhotoPicture } from './picture-files';

/** Only for a task. `photoContent` gives the SVG elements that fill a photo's place. */
export function typesetDocument(
  { sources, data, pictures, language = currentLanguage() }: PrintDocument<PrintablePhoto>,
  folder: string,
  photoContent: (picture: PhotoPicture, index: number) => string,
): Promise<TypesetDocument> {
  for (const [index, picture] of pictures.entries()) {
    const path = join(folder, picture.file);
    if (isPhoto(picture)) writeFileSync(path, photoWrapper(picture, photoContent(picture, index)));
    else if ('svg' in picture.source) writeFileSync(path, picture.source.svg);
  }
  return inLanguage(language, () => typeset({ sources: { ...sources, 'parts.typ': parts }, data, folder }));
}
