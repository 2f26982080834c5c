import type { Grant } from '~/features/memorials/access/authorize.server';
import { inLanguage } from '~/lib/language/in-language.server';
import type { Platform } from '~/platform/platform.server';
import { readBook } from './book/read-book.server';
import { cardDocument } from './card-document';
import { documentIn } from './document-in.server';
import { frameDocument } from './frame-document';
import { readPrintChoices } from './print-choices';
import type { PrintDocument } from './print-document';
import { isPrintedKeepsake, type PrintView } from './printed-keepsake';
import { readPrintContent } from './read-print-content.server';

type Keepsake = Omit<PrintView, 'memorial' | 'language' | 'preview'> & { document: PrintDocument };

/** The screen, each page of its preview and the PDF all begin here, so they cannot differ. */
export async function readKeepsake(
  platform: Platform,
  grant: Grant<'edit'>,
  keepsake: string,
  query: URLSearchParams,
  language = grant.memorial.language,
): Promise<Keepsake> {
  if (!isPrintedKeepsake(keepsake)) throw new Response('Not found', { status: 404 });
  const content = await readPrintContent(platform, grant, query.get('photo'));
  const choices = readPrintChoices(query, content);
  if (keepsake === 'book') {
    const { book, document } = await inLanguage(language, () => readBook(platform, grant, content, choices));
    return { keepsake, content, choices, book, document: { ...document, language } };
  }
  const compose = keepsake === 'card' ? cardDocument : frameDocument;
  return {
    keepsake,
    content,
    choices,
    book: null,
    document: documentIn(language, () => compose(content, choices)),
  };
}
