import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { portraitSvg } from '~/features/artwork/portrait';
import { jpegOfDrawing } from '~/features/media/compose/make-jpeg.server';
import { photoForPrint } from '~/features/media/compose/photo-for-print.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { minute } from '~/lib/dates/time';
import { megabytes } from '~/platform/heavy-work/budget.server';
import { QueueFullError } from '~/platform/heavy-work/errors';
import { heavyWork } from '~/platform/heavy-work/heavy-work.server';
import { forSeries } from '~/platform/heavy-work/requester';
import { runTask } from '~/platform/heavy-work/run-task.server';
import type { Platform } from '~/platform/platform.server';
import { withScratchFile } from '~/platform/storage/scratch.server';
import { leafBlocksOf, textOfLayout, type ImageBlock, type Layout } from '../layout/sheet';
import type drawPdf from './draw-pdf.task';

const maxWaiting = 8;
/** For each step. */
const maxWait = minute;
const pixelsPerPoint = 300 / 72;

/** Each picture takes a turn of its own in the queue, and waits on disk for the typesetting. */
export async function makePdf(
  platform: Platform,
  grant: Grant<'edit'>,
  layout: Layout,
  signal: AbortSignal,
): Promise<Buffer> {
  const requester = { ...forSeries(grant.memorial.id, signal), maxWait };
  if (!heavyWork.hasRoomFor({ ...requester, maxWaiting })) throw new QueueFullError('No room for a PDF');

  return withScratchFile(platform.config, async (folder) => {
    await mkdir(folder);
    const jpegs = new Map<ImageBlock, string>();
    let jpegBytes = 0;
    for (const image of leafBlocksOf(layout).filter((block) => block.kind === 'picture')) {
      const { source, width, crop } = image;
      const jpeg = await ('photo' in source
        ? photoForPrint(platform, grant, requester, source.photo.id, Math.ceil(width * pixelsPerPoint), crop)
        : jpegOfDrawing(requester, portraitSvg(source.animal, source.theme)));
      if (!jpeg) continue;
      const path = join(folder, `${jpegs.size}.jpg`);
      await writeFile(path, jpeg, { mode: 0o600 });
      jpegs.set(image, path);
      jpegBytes += jpeg.length;
    }
    const memory = megabytes(80) + 4 * jpegBytes + 400 * textOfLayout(layout).length;
    // Sent together, `layout` and `jpegs` still share their blocks when they arrive.
    return runTask<typeof drawPdf>(
      requester,
      { name: 'draw-pdf', memory },
      layout,
      jpegs,
      platform.config.SITE_NAME,
    );
  });
}
