import { t } from '@lingui/core/macro';
import { redirect } from 'react-router';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { findRenditionKey } from '~/features/media/photo/renditions/find-rendition.server';
import { sourceLanguage } from '~/lib/language/languages';
import { OutOfMemoryError, TaskTimeoutError } from '~/platform/heavy-work/errors';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import { responseBody } from '~/platform/http/response-body.server';
import type { RateLimit } from '~/platform/rate-limit.server';
import { attachmentNamed, fileNameWords } from '../print-file-name.server';
import { documentIn } from '../document-in.server';
import { openPdfFrom, type OpenPdf } from '../pdf/open-pdf.server';
import { pdfRateRefusal, pdfRefusal, withoutWords, type PdfRefusal } from '../pdf/pdf-refusal.server';
import { pdfSentCookie } from '../pdf/pdf-sent-cookie';
import type { PrintChoices } from '../print-choices';
import { cardsDocument } from './cards-document';
import { readCards, withLinks, type CardOrder, type LinkedOrder } from './read-cards.server';

function tooMany(): PdfRefusal {
  return {
    title: t`Too Much for One PDF`,
    description: t`This site could not make that PDF. Please try printing fewer cards at a time`,
  };
}

/** One PDF with a page for each card. When none can be made, redirects to `backTo` with the reason. */
export async function sendHandoverCards(
  ctx: RequestContext,
  request: Request,
  cards: CardOrder[],
  { paper, backTo, rateLimit }: { paper: PrintChoices['paper']; backTo: string; rateLimit?: RateLimit },
): Promise<Response> {
  const refuse = (refusal: PdfRefusal): Response => {
    setFlashNotice(ctx.cookies, { ...refusal, tone: 'error' });
    return redirect(backTo);
  };
  const { linked, unlinked } = withLinks(ctx, cards);
  if (unlinked)
    return refuse({
      title: t`That Card Cannot Be Printed`,
      description: t`The link for ${{ petName: unlinked.grant.memorial.name }} has expired or cannot be shown again. Please replace it first`,
    });
  const giverId = cards[0]?.handover.giver_id;
  if (!giverId)
    return refuse({ title: t`Nothing to Print`, description: t`Please choose at least one card` });

  const headers = new Headers({
    'Cache-Control': 'private, no-store',
    'X-Robots-Tag': 'noindex',
    'Content-Type': 'application/pdf',
    'Content-Disposition': attachmentNamed(
      `${fileNameWords()[cards.length > 1 ? 'cards' : 'card']}-${paper}.pdf`,
    ),
  });
  if (request.method === 'HEAD') return new Response(null, { headers });
  const limited = await pdfRateRefusal(ctx, rateLimit);
  if (limited) return refuse(limited);
  try {
    const pdf = await openCardsPdf(ctx, giverId, linked, paper, request.signal);
    ctx.cookies.add(`${pdfSentCookie}=1; Path=/; Max-Age=60; SameSite=Lax`);
    headers.set('Content-Length', String(pdf.bytes));
    return new Response(responseBody(pdf.content, request), { headers });
  } catch (error) {
    const isTooMuch = error instanceof OutOfMemoryError || error instanceof TaskTimeoutError;
    return refuse(isTooMuch && cards.length > 1 ? tooMany() : pdfRefusal(error));
  }
}

async function openCardsPdf(
  ctx: RequestContext,
  giverId: string,
  orders: LinkedOrder[],
  paper: PrintChoices['paper'],
  signal: AbortSignal,
): Promise<OpenPdf> {
  const cards = await readCards(ctx, orders);
  const grants = new Map(cards.map(({ photo }, index) => [photo?.id, orders[index]?.grant]));
  const findKey = async (id: string, width: number): Promise<string | undefined> => {
    const grant = grants.get(id);
    return grant && findRenditionKey(ctx.db, grant, { id }, width);
  };
  // The file has one language, though each card is worded and laid out in its own.
  const shared = cards.find(({ language }) => cards.every((card) => card.language === language));
  const document = documentIn(shared?.language ?? sourceLanguage, () => cardsDocument(cards, paper));
  return openPdfFrom(ctx, { group: giverId, findKey }, document, signal).catch(withoutWords);
}
