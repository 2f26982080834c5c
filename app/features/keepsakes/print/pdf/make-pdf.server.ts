import pLimit from 'p-limit';
import { portraitSvg } from '~/features/artwork/portrait';
import { drawingAsJpeg } from '~/features/media/compose/drawing-as-jpeg.server';
import { photoForPrint } from '~/features/media/compose/photo-for-print.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import type { Platform } from '~/platform/platform.server';
import { leafBlocksOf, type ImageBlock, type Layout } from '../layout/sheet';
import { drawPdf } from './draw-pdf.server';

const oneAtATime = pLimit(1);
const maxQueueLength = 8;
const pixelsPerPoint = 300 / 72;

/** Returns null when too many PDFs are already queued. */
export async function makePdf(
  platform: Platform,
  grant: Grant<'edit'>,
  layout: Layout,
): Promise<Uint8Array<ArrayBuffer> | null> {
  if (oneAtATime.pendingCount >= maxQueueLength) return null;
  return oneAtATime(async () => {
    const jpegs = new Map<ImageBlock, Buffer>();
    for (const image of leafBlocksOf(layout).filter((block) => block.kind === 'picture')) {
      const { source, width, crop } = image;
      const jpeg = await ('photo' in source
        ? photoForPrint(platform, grant, source.photo.id, Math.ceil(width * pixelsPerPoint), crop)
        : drawingAsJpeg(portraitSvg(source.animal, source.theme)));
      if (jpeg) jpegs.set(image, jpeg);
    }
    return drawPdf(layout, jpegs, platform.config.SITE_NAME);
  });
}
