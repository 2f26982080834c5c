import { t } from '@lingui/core/macro';
import { redirect } from 'react-router';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import { responseBody } from '~/platform/http/response-body.server';
import { spineProblem } from './book/book-sizes';
import { readWrapCover } from './book/read-book.server';
import { openPdf, type OpenPdf } from './pdf/open-pdf.server';
import { pdfRateRefusal, pdfRefusal, type PdfRefusal } from './pdf/pdf-refusal.server';
import { pdfSentCookie } from './pdf/pdf-sent-cookie';
import { TooManyPreviewsError } from './preview/laid-out-pages.server';
import { messageProblem } from './print-choices';
import { attachmentNamed, fileNameWords, printFileName } from './print-file-name.server';
import { printPath } from './printed-keepsake';
import { readKeepsake } from './read-keepsake.server';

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

  const words = fileNameWords();
  const fileName = printFileName(
    grant.memorial,
    `${words[keepsake]}-${isSquare ? words.square : choices.paper}${isCover ? `-${words.cover}` : ''}.pdf`,
  );
  const headers = new Headers({
    'Content-Type': 'application/pdf',
    'Content-Disposition': attachmentNamed(fileName),
  });
  if (request.method === 'HEAD') return new Response(null, { headers });

  const refuse = (refusal: PdfRefusal): Response => {
    setFlashNotice(ctx.cookies, { ...refusal, tone: 'error' });
    return preview;
  };
  const limited = await pdfRateRefusal(ctx);
  if (limited) return refuse(limited);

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
      return refuse({
        title: t`Too Many PDFs`,
        description: t`Please try again in ${{ wait: error.rateLimited.wait }}`,
      });
    return refuse(pdfRefusal(error));
  }
  ctx.cookies.add(`${pdfSentCookie}=1; Path=/; Max-Age=60; SameSite=Lax`);
  headers.set('Content-Length', String(pdf.bytes));
  return new Response(responseBody(pdf.content, request), { headers });
}
