import { returnPathOf } from '~/features/accounts/return-path';
import { textOf } from '~/lib/form';
import { printPath } from '../../printed-keepsake';
import { choosePath, type BookList } from './book-choices';

/** Every way out of a page of the chooser is a button named `go`, so that leaving saves first, even without scripts. */
export function chooserDestination(
  memorialId: string,
  list: BookList,
  query: URLSearchParams,
  form: FormData,
): string {
  const go = textOf(form, 'go');
  const returnTo = returnPathOf(query);
  if (go === 'done') return returnTo ?? printPath(memorialId, 'book');
  const next = new URLSearchParams(returnTo ? { returnTo } : {});
  if (go === 'chosen') next.set('show', 'chosen');
  else next.set('page', String(parseInt(go === 'page' ? textOf(form, 'page') : go) || 1));
  return `${choosePath(memorialId, list)}?${next.toString()}`;
}
