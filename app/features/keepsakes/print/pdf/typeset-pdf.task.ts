import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { PrintablePhoto, PrintDocument } from '../print-document';
import { linkedJpeg } from './picture-files';
import { typesetDocument } from './typeset-document.server';

/** `jpegs` names the file in `folder` for each photo that is still there, by the picture's own name. Gives the PDF's path. */
export default async function typesetPdf(
  document: PrintDocument<PrintablePhoto>,
  folder: string,
  jpegs: Map<string, string>,
): Promise<string> {
  const typeset = await typesetDocument(document, folder, (picture) => {
    const jpeg = jpegs.get(picture.file);
    return jpeg ? linkedJpeg(picture, jpeg) : '';
  });
  const path = join(folder, 'keepsake.pdf');
  await writeFile(path, typeset.pdf(), { mode: 0o600 });
  return path;
}
