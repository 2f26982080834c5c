import { redirect } from 'react-router';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { hour } from '~/lib/dates/time';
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
): Promise<Response> {
  const { keepsake, content, choices, missing } = await readPrintView(ctx, grant, requestedKeepsake, query);
  const preview = redirect(`${printPath(grant.memorial.id, keepsake)}?${query}`);
  if (missing.length > 0 || (keepsake === 'card' && messageProblem(choices.message))) return preview;

  const rateLimited = await recordAttempt(ctx.db, pdfLimit, ctx.account?.id ?? ctx.clientIp);
  const pdf = rateLimited ? null : await makePdf(ctx, grant, layOutKeepsake(keepsake, content, choices));
  if (!pdf) {
    setFlashNotice(ctx.cookies, {
      title: rateLimited ? 'Too Many PDFs' : 'Other PDFs Are Being Made',
      description: `Please try again in ${rateLimited?.wait ?? 'a minute'}, or print from your browser`,
      tone: 'error',
    });
    return preview;
  }
  return new Response(pdf, {
    headers: {
      'Content-Type': 'application/pdf',
      'Content-Disposition': `attachment; filename="memorial-${keepsake}-${choices.paper}.pdf"`,
    },
  });
}
