import { readPageNumber } from '~/lib/page-number';

const pageSize = 20;

export interface Paged<Entry> {
  entries: Entry[];
  page: number;
  hasMore: boolean;
}

/** `read` is asked for one entry more than a page holds, to find out whether there is a next page. */
export async function readPage<Entry>(
  query: URLSearchParams,
  read: (limit: number, offset: number) => Promise<Entry[]>,
): Promise<Paged<Entry>> {
  const page = readPageNumber(query.get('page'));
  const rows = await read(pageSize + 1, (page - 1) * pageSize);
  return { entries: rows.slice(0, pageSize), page, hasMore: rows.length > pageSize };
}
