import { redirect } from 'react-router';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { hour } from '~/lib/dates/time';
import { AbandonedError, OutOfMemoryError, QueueFullError } from '~/platform/heavy-work/errors';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import { recordAttempt, type RateLimit } from '~/platform/rate-limit.server';
import { layOutKeepsake } from './layout/lay-out-keepsake';
import { makePdf } from './pdf/make-pdf.server';
import { messageProblem } from './print-choices';
import { printPath } from './printed-keepsake';
import { readPrintView } from './read-print-view.server';

const pdfLimit: RateLimit = { name: 'pdf', allowed: 30, within: hour };

/** When no PDF can be made, redirects to the preview, which keeps the choices and can be printed instead. */
export async function sendPdf(
  ctx: RequestContext,
  grant: Grant<'edit'>,
  requestedKeepsake: string,
  query: URLSearchParams,
  signal: AbortSignal,
): Promise<Response> {
  const { keepsake, content, choices, missing } = await readPrintView(ctx, grant, requestedKeepsake, query);
  const preview = redirect(`${printPath(grant.memorial.id, keepsake)}?${query}`);
  if (missing.length > 0 || (keepsake === 'card' && messageProblem(choices.message))) return preview;

  const refuse = (title: string, description: string): Response => {
    setFlashNotice(ctx.cookies, { title, description, tone: 'error' });
    return preview;
  };
  const rateLimited = await recordAttempt(ctx.db, pdfLimit, ctx.account?.id ?? ctx.clientIp);
  if (rateLimited)
    return refuse('Too Many PDFs', `Please try again in ${rateLimited.wait}, or print from your browser`);

  let pdf: Buffer;
  try {
    pdf = await makePdf(ctx, grant, layOutKeepsake(keepsake, content, choices), signal);
  } catch (error) {
    if (error instanceof OutOfMemoryError)
      return refuse(
        'Too Big for This Site',
        'The computer that runs this site did not have enough memory for that PDF, so please print from your browser',
      );
    if (!(error instanceof QueueFullError || error instanceof AbandonedError)) throw error;
    return refuse('This Site Is Busy', 'Please try again in a minute, or print from your browser');
  }
  return new Response(new Uint8Array(pdf), {
    headers: {
      'Content-Type': 'application/pdf',
      'Content-Disposition': `attachment; filename="memorial-${keepsake}-${choices.paper}.pdf"`,
    },
  });
}
