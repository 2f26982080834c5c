import { redirect } from 'react-router';
import type { Visit } from '~/features/accounts/visit.server';
import type { Grant } from '~/features/memorials/access.server';
import { hour } from '~/lib/time';
import { notify } from '~/platform/http/notices.server';
import { attempt, type RateLimit } from '~/platform/rate-limit.server';
import { messageProblem } from './choices';
import { printPath } from './keepsake';
import { layOut } from './layout/lay-out';
import { makePdf } from './pdf/make-pdf.server';
import { viewPrint } from './view-print.server';

const pdfs: RateLimit = { name: 'pdf', allowed: 30, within: hour };

/** When no PDF can be made, redirects to the preview, which keeps the choices and can be printed instead. */
export async function sendPdf(
  visit: Visit,
  grant: Grant<'edit'>,
  wanted: string,
  query: URLSearchParams,
): Promise<Response> {
  const { keepsake, content, choices, missing } = await viewPrint(visit, grant, wanted, query);
  const preview = redirect(`${printPath(grant.memorial.id, keepsake)}?${query}`);
  if (missing.length > 0 || (keepsake === 'card' && messageProblem(choices.message))) return preview;

  const slowdown = await attempt(visit.db, pdfs, visit.account?.id ?? visit.address);
  const pdf = slowdown ? null : await makePdf(visit, layOut(keepsake, content, choices));
  if (!pdf) {
    notify(visit.cookies, {
      title: slowdown ? 'Too Many PDFs' : 'Other PDFs Are Being Made',
      description: `Please try again in ${slowdown?.wait ?? 'a minute'}, or print from your browser`,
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
