import { redirect } from 'react-router';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { hour } from '~/lib/dates/time';
import {
  AbandonedError,
  OutOfMemoryError,
  QueueFullError,
  TaskTimeoutError,
} from '~/platform/heavy-work/errors';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import { responseBody } from '~/platform/http/response-body.server';
import { recordAttempt, type RateLimit } from '~/platform/rate-limit.server';
import { isDiskFull } from '~/platform/storage/disk-space.server';
import { spineProblem } from './book/book-sizes';
import { readWrapCover } from './book/read-book.server';
import { openPdf, type OpenPdf } from './pdf/open-pdf.server';
import { pdfSentCookie } from './pdf/pdf-sent-cookie';
import { TooManyPreviewsError } from './preview/laid-out-pages.server';
import { messageProblem } from './print-choices';
import { printPath } from './printed-keepsake';
import { readKeepsake } from './read-keepsake.server';

const pdfLimit: RateLimit = { name: 'pdf', allowed: 30, within: hour };

/** When no PDF can be made, redirects to the preview, which keeps the choices and gives the reason. */
export async function sendPdf(
  ctx: RequestContext,
  grant: Grant<'edit'>,
  requestedKeepsake: string,
  request: Request,
): Promise<Response> {
  const query = new URL(request.url).searchParams;
  const read = await readKeepsake(ctx, grant, requestedKeepsake, query);
  const { keepsake, choices, document } = read;
  const isSquare = keepsake === 'book' && choices.isSquare;
  const isCover = isSquare && query.has('cover');
  const preview = redirect(`${printPath(grant.memorial.id, keepsake)}?${query}`);
  if (keepsake === 'card' && messageProblem(choices.message)) return preview;
  if (isCover && spineProblem(choices.spine)) return preview;

  const headers = new Headers({
    'Content-Type': 'application/pdf',
    'Content-Disposition': `attachment; filename="memorial-${keepsake}-${isSquare ? 'square' : choices.paper}${isCover ? '-cover' : ''}.pdf"`,
  });
  if (request.method === 'HEAD') return new Response(null, { headers });

  const refuse = (title: string, description: string): Response => {
    setFlashNotice(ctx.cookies, { title, description, tone: 'error' });
    return preview;
  };
  const rateLimited = await recordAttempt(ctx.db, pdfLimit, ctx.account?.id ?? ctx.clientIp);
  if (rateLimited) return refuse('Too Many PDFs', `Please try again in ${rateLimited.wait}`);

  let pdf: OpenPdf;
  try {
    pdf = await openPdf(
      ctx,
      grant,
      isCover ? await readWrapCover(ctx, grant, read) : document,
      request.signal,
    );
  } catch (error) {
    if (error instanceof TooManyPreviewsError)
      return refuse('Too Many PDFs', `Please try again in ${error.rateLimited.wait}`);
    if (error instanceof OutOfMemoryError)
      return refuse(
        'Too Big for This Site',
        'The computer that runs this site did not have enough memory for that PDF. One with fewer photos or memories may fit',
      );
    if (error instanceof TaskTimeoutError)
      return refuse('That PDF Took Too Long', 'Please try again later, or with fewer photos or memories');
    if (isDiskFull(error))
      return refuse(
        'This Site Is Short of Disk Space',
        'It cannot make that PDF now. Please try again later',
      );
    if (!(error instanceof QueueFullError || error instanceof AbandonedError)) throw error;
    return refuse('This Site Is Busy', 'Please try again in a minute');
  }
  ctx.cookies.add(`${pdfSentCookie}=1; Path=/; Max-Age=60; SameSite=Lax`);
  headers.set('Content-Length', String(pdf.bytes));
  return new Response(responseBody(pdf.content, request), { headers });
}
