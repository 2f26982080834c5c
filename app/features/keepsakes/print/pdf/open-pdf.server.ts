import { open } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { minute } from '~/lib/dates/time';
import { OutOfMemoryError, QueueFullError } from '~/platform/heavy-work/errors';
import { heavyWork } from '~/platform/heavy-work/heavy-work.server';
import { forSeries } from '~/platform/heavy-work/requester';
import { runTask } from '~/platform/heavy-work/run-task.server';
import type { Platform } from '~/platform/platform.server';
import { withScratchFolder } from '~/platform/storage/scratch.server';
import type { PrintDocument } from '../print-document';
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

/** Makes a document's PDF, and opens it. */
export async function openPdf(
  platform: Platform,
  grant: Grant<'edit'>,
  document: PrintDocument,
  signal?: AbortSignal,
): Promise<OpenPdf> {
  const requester = { ...forSeries(grant.memorial.id, signal), maxWait };
  if (!heavyWork.hasRoomFor({ ...requester, maxWaiting })) throw new QueueFullError('No room for a PDF');
  const maxBytes = jpegAllowance(document, heavyWork.budget.memory);
  if (maxBytes <= 0) throw new OutOfMemoryError('The words alone would fill the budget');

  return withScratchFolder(platform.config, async (folder) => {
    const photos = document.pictures.filter(isPhoto);
    const { jpegs, bytes } = await preparePhotos(platform, grant, requester, { photos, folder, maxBytes });
    const task = { name: 'typeset-pdf', memory: pdfMemory(document, bytes) };
    const file = await open(await runTask<typeof typesetPdf>(requester, task, document, folder, jpegs));
    return { bytes: (await file.stat()).size, content: file.createReadStream() };
  });
}
