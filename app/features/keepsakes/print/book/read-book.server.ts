import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import type { Platform } from '~/platform/platform.server';
import { documentIn } from '../document-in.server';
import { laidOutPages } from '../preview/laid-out-pages.server';
import type { PrintChoices } from '../print-choices';
import type { PrintDocument } from '../print-document';
import type { PrintContent } from '../printed-keepsake';
import { bookDocument } from './book-document';
import { bookSizes, spineMillimeters, typedSpine } from './book-sizes';
import type { BookSummary } from './book-summary';
import { frontCoverDocument, wrapCoverDocument } from './cover-document';
import { makeBookCodes } from './make-book-codes.server';
import { readBookContent } from './read-book-content.server';
import { smallPhotos } from './small-photos';

export async function readBook(
  platform: Platform,
  grant: Grant<'edit'>,
  { photo, code }: PrintContent,
  { paper, isSquare, withCode }: PrintChoices,
): Promise<{ book: BookSummary; document: PrintDocument }> {
  const content = await readBookContent(platform, grant);
  const { pet, photos, memories, thanks, dedications, chosen, totals, leftOut } = content;
  const document = bookDocument(content, {
    size: bookSizes[isSquare ? 'square' : paper],
    coverPhoto: photo,
    codes: withCode ? { page: code, recordings: await makeBookCodes(platform, grant, content) } : null,
  });
  const words = [...memories, ...memories.flatMap(({ replies = [] }) => replies), thanks, ...dedications];
  const separateCover = isSquare ? frontCoverDocument(pet, photo, bookSizes.square).pictures : [];
  const book = {
    chosen,
    totals,
    leftOut,
    ownersOnly: words.filter((one) => one?.ownersOnly).length,
    smallPhotos: smallPhotos([...separateCover, ...document.pictures], photo ? [photo, ...photos] : photos),
  };
  return { book, document };
}

/** The square book's cover sheet. Unless the shop has given the spine's width, the pages are laid out to count them. */
export async function readWrapCover(
  ctx: RequestContext,
  grant: Grant<'edit'>,
  { content, choices, document }: { content: PrintContent; choices: PrintChoices; document: PrintDocument },
): Promise<PrintDocument> {
  const spine =
    typedSpine(choices.spine) ?? spineMillimeters((await laidOutPages(ctx, grant, document)).pages.length);
  return documentIn(grant.memorial.language, () => wrapCoverDocument(content.pet, content.photo, spine));
}
