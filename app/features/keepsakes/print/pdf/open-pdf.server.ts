import { open } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { renditionKeys, type FindPhotoKey } from '~/features/media/compose/photos-for-print.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { minute } from '~/lib/dates/time';
import { OutOfMemoryError, QueueFullError } from '~/platform/heavy-work/errors';
import { heavyWork } from '~/platform/heavy-work/heavy-work.server';
import { forSeries } from '~/platform/heavy-work/requester';
import { runTask } from '~/platform/heavy-work/run-task.server';
import type { Platform } from '~/platform/platform.server';
import { withScratchFolder } from '~/platform/storage/scratch.server';
import type { PrintablePhoto, PrintDocument } from '../print-document';
import { isPhoto } from './picture-files';
import { preparePhotos } from './prepare-photos.server';
import type typesetPdf from './typeset-pdf.task';
import { jpegAllowance, pdfMemory } from './print-memory';

const maxWaiting = 8;
/** For each step. */
const maxWait = minute;

export interface OpenPdf {
  /** Read it to its end, or destroy it. */
  content: Readable;
  bytes: number;
}

/** Makes the PDF of a memorial's keepsake, and opens it. */
export function openPdf(
  platform: Platform,
  grant: Grant<'edit'>,
  document: PrintDocument,
  signal?: AbortSignal,
): Promise<OpenPdf> {
  const source = { group: grant.memorial.id, findKey: renditionKeys(platform.db, grant) };
  return openPdfFrom(platform, source, document, signal);
}

/** The same for any document. `group` is whose turn it takes in the queue. */
export async function openPdfFrom(
  platform: Platform,
  { group, findKey }: { group: string; findKey: FindPhotoKey },
  document: PrintDocument<PrintablePhoto>,
  signal?: AbortSignal,
): Promise<OpenPdf> {
  const requester = { ...forSeries(group, signal), maxWait };
  if (!heavyWork.hasRoomFor({ ...requester, maxWaiting })) throw new QueueFullError('No room for a PDF');
  const maxBytes = jpegAllowance(document, heavyWork.budget.memory);
  if (maxBytes <= 0) throw new OutOfMemoryError('The words alone would fill the budget');

  return withScratchFolder(platform.config, async (folder) => {
    const photos = document.pictures.filter(isPhoto);
    const { jpegs, bytes } = await preparePhotos(platform, findKey, requester, { photos, folder, maxBytes });
    const task = { name: 'typeset-pdf', memory: pdfMemory(document, bytes) };
    const file = await open(await runTask<typeof typesetPdf>(requester, task, document, folder, jpegs));
    return { bytes: (await file.stat()).size, content: file.createReadStream() };
  });
}
