import { join } from 'node:path';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { renditionKeys, writePhotosForPrint } from '~/features/media/compose/photos-for-print.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { hour } from '~/lib/dates/time';
import { megabytes } from '~/platform/heavy-work/budget.server';
import { refusalResponse } from '~/platform/heavy-work/refusal-response.server';
import { forDownload } from '~/platform/heavy-work/requester';
import { runTask } from '~/platform/heavy-work/run-task.server';
import { recordAttempt, tooManyRequests, type RateLimit } from '~/platform/rate-limit.server';
import { withScratchFolder } from '~/platform/storage/scratch.server';
import { isPhoto } from '../pdf/picture-files';
import type { PrintDocument } from '../print-document';
import { documentOfPage } from './document-of-page.server';
import type drawPage from './draw-page.task';
import type { LaidOutPage, Layout } from './lay-out-pages.task';
import { laidOutPages, TooManyPreviewsError, versionOf } from './laid-out-pages.server';
import { pageWidths } from './preview';

const pageLimit: RateLimit = { name: 'print-page', allowed: 3000, within: hour };

/** It draws the document as it is now, so an old address never shows what has since been removed. */
export async function sendPage(
  ctx: RequestContext,
  grant: Grant<'edit'>,
  { keepsake, page }: { keepsake: string; page: string },
  request: Request,
): Promise<Response> {
  const rateLimited = await recordAttempt(ctx.db, pageLimit, ctx.account?.id ?? ctx.clientIp);
  if (rateLimited) return new Response(null, tooManyRequests(rateLimited));

  const query = new URL(request.url).searchParams;
  try {
    const document = await documentOfPage(ctx, grant, { keepsake, page }, query);
    const etag = `"${versionOf(grant, document)}"`;
    if (request.headers.get('if-none-match')?.includes(etag))
      return new Response(null, { status: 304, headers: { ETag: etag } });

    const { pages, definitions } = await laidOutPages(ctx, grant, document);
    const laidOut = pages[page === 'front' || page === 'cover' ? 0 : Number(page) - 1];
    if (!laidOut) return new Response('Not found', { status: 404 });
    const pixels = pageWidths.find((width) => String(width) === query.get('width')) ?? pageWidths[1];
    const webp = await draw(ctx, grant, { document, laidOut, definitions, pixels }, request.signal);
    return new Response(new Uint8Array(webp), { headers: { 'Content-Type': 'image/webp', ETag: etag } });
  } catch (error) {
    if (error instanceof TooManyPreviewsError) return new Response(null, tooManyRequests(error.rateLimited));
    return refusalResponse(error);
  }
}

interface Drawing {
  document: PrintDocument;
  laidOut: LaidOutPage;
  definitions: Layout['definitions'];
  pixels: number;
}

function draw(
  ctx: RequestContext,
  grant: Grant<'edit'>,
  { document, laidOut, definitions, pixels }: Drawing,
  signal: AbortSignal,
): Promise<Buffer> {
  const requester = forDownload(grant.memorial.id, signal);
  return withScratchFolder(ctx.config, async (folder) => {
    const orders = laidOut.photoIndexes.flatMap((index) => {
      const picture = document.pictures[index];
      if (!picture || !isPhoto(picture)) return [];
      const width = Math.ceil((picture.width / laidOut.width) * pixels);
      const path = join(folder, `${index}.jpg`);
      return { index, path, width, photoId: picture.source.photo.id, crop: picture.crop };
    });
    const written = await writePhotosForPrint(ctx, renditionKeys(ctx.db, grant), requester, orders);
    const paths = new Map(
      orders.filter(({ path }) => written.has(path)).map(({ index, path }) => [index, path]),
    );
    return runTask<typeof drawPage>(
      requester,
      { name: 'draw-page', memory: megabytes(60) },
      laidOut,
      definitions,
      paths,
      pixels,
    );
  });
}
