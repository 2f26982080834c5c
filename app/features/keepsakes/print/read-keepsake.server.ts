import type { Grant } from '~/features/memorials/access/authorize.server';
import type { Platform } from '~/platform/platform.server';
import { readBook } from './book/read-book.server';
import { cardDocument } from './card-document';
import { frameDocument } from './frame-document';
import { readPrintChoices } from './print-choices';
import type { PrintDocument } from './print-document';
import { isPrintedKeepsake, type PrintView } from './printed-keepsake';
import { readPrintContent } from './read-print-content.server';

type Keepsake = Omit<PrintView, 'memorial' | 'preview'> & { document: PrintDocument };

/** The screen, each page of its preview and the PDF all begin here, so they cannot differ. */
export async function readKeepsake(
  platform: Platform,
  grant: Grant<'edit'>,
  keepsake: string,
  query: URLSearchParams,
): Promise<Keepsake> {
  if (!isPrintedKeepsake(keepsake)) throw new Response('Not found', { status: 404 });
  const choices = readPrintChoices(query, grant.memorial);
  const content = await readPrintContent(platform, grant, choices.photoId);
  if (keepsake === 'book')
    return { keepsake, content, choices, ...(await readBook(platform, grant, content, choices)) };
  const document = keepsake === 'card' ? cardDocument(content, choices) : frameDocument(content, choices);
  return { keepsake, content, choices, book: null, document };
}
