import { LRUCache } from 'lru-cache';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { petOf } from '~/features/memorials/memorial';
import { minute } from '~/lib/dates/time';
import { megabytes } from '~/platform/heavy-work/budget.server';
import { documentIn } from '../document-in.server';
import type { PrintDocument } from '../print-document';
import { bookSizes } from '../book/book-sizes';
import { frontCoverDocument } from '../book/cover-document';
import { readWrapCover } from '../book/read-book.server';
import { defaultPhoto, findPrintablePhoto } from '../printable-photos.server';
import { readKeepsake } from '../read-keepsake.server';

/** Reading a full book and arranging its photos takes about 100 ms, which is too much for each of its pages. */
const recent = new LRUCache<string, PrintDocument, () => Promise<PrintDocument>>({
  max: 40,
  maxSize: megabytes(8),
  sizeCalculation: (document) => JSON.stringify(document).length,
  ttl: minute,
  ttlAutopurge: true,
  ignoreFetchAbort: true,
  fetchMethod: (_key, _stale, { context: read }) => read(),
});

/** Any change to the memorial gives it a new version, and the document is then read again. */
export function documentOfPage(
  ctx: RequestContext,
  grant: Grant<'edit'>,
  { keepsake, page }: { keepsake: string; page: string },
  query: URLSearchParams,
): Promise<PrintDocument> {
  const part = keepsake === 'book' && (page === 'front' || page === 'cover') ? page : 'pages';
  const read = async (): Promise<PrintDocument> => {
    if (part === 'front') {
      const chosen = await findPrintablePhoto(ctx.db, grant, query.get('photo'));
      const photo = chosen ?? (await defaultPhoto(ctx.db, grant));
      return documentIn(grant.memorial.language, () =>
        frontCoverDocument(petOf(grant.memorial), photo, bookSizes.letter),
      );
    }
    const whole = await readKeepsake(ctx, grant, keepsake, query);
    return part === 'cover' ? readWrapCover(ctx, grant, whole) : whole.document;
  };
  const { id, version } = grant.memorial;
  const key = JSON.stringify([id, version, ctx.account?.id, keepsake, part, query.toString()]);
  return recent.forceFetch(key, { context: read });
}
