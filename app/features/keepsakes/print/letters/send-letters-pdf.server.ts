import { t } from '@lingui/core/macro';
import { href, redirect } from 'react-router';
import type { Account } from '~/features/accounts/account';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { letterPath } from '~/features/journal/letters/letter';
import { isUuid } from '~/features/memorials/urls/custom-url';
import { OutOfMemoryError, TaskTimeoutError } from '~/platform/heavy-work/errors';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import { responseBody } from '~/platform/http/response-body.server';
import { attachmentNamed, fileNameWords } from '../print-file-name.server';
import { openPdfFrom } from '../pdf/open-pdf.server';
import { pdfRateRefusal, pdfRefusal, withoutWords, type PdfRefusal } from '../pdf/pdf-refusal.server';
import { lettersDocument } from './letters-document';
import { readPrintedLetters } from './read-printed-letters.server';

const privateHeaders = { 'Cache-Control': 'no-store', 'X-Robots-Tag': 'noindex' };

function tooLong(): PdfRefusal {
  return {
    title: t`Too Much for One PDF`,
    description: t`This site could not make that PDF. Please try printing one letter at a time`,
  };
}

/** It has no preview, so nothing of a letter is kept in memory or on disk once the PDF is sent. */
export async function sendLettersPdf(
  ctx: RequestContext,
  writer: Account,
  request: Request,
): Promise<Response> {
  const query = new URL(request.url).searchParams;
  const choice = { letterId: query.get('letter'), memorialId: query.get('memorial') };
  const paper = query.get('paper') === 'a4' ? 'a4' : 'letter';
  const notFound = new Response(t`There is no letter to print.`, { status: 404, headers: privateHeaders });
  if (Object.values(choice).some((id) => id !== null && !isUuid(id))) return notFound;

  const refuse = (refusal: PdfRefusal): Response => {
    setFlashNotice(ctx.cookies, { ...refusal, tone: 'error' });
    return redirect(choice.letterId ? letterPath(choice.letterId) : href('/letters'));
  };
  try {
    const letters = await readPrintedLetters(ctx.db, writer.id, choice);
    const last = letters.at(-1);
    if (!last) return notFound;
    const headers = new Headers({
      ...privateHeaders,
      'Content-Type': 'application/pdf',
      'Content-Disposition': attachmentNamed(
        `${fileNameWords()[choice.letterId ? 'letter' : 'letters']}-${last.writtenOn}.pdf`,
      ),
    });
    if (request.method === 'HEAD') return new Response(null, { headers });
    const limited = await pdfRateRefusal(ctx);
    if (limited) return refuse(limited);

    const source = { group: writer.id, findKey: (key: string) => Promise.resolve(key) };
    const pdf = await openPdfFrom(ctx, source, lettersDocument(letters, paper), request.signal).catch(
      withoutWords,
    );
    headers.set('Content-Length', String(pdf.bytes));
    return new Response(responseBody(pdf.content, request), { headers });
  } catch (error) {
    return refuse(
      error instanceof OutOfMemoryError || error instanceof TaskTimeoutError ? tooLong() : pdfRefusal(error),
    );
  }
}
