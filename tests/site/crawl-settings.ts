import { readPage } from './pages';

/** Every page that this visitor can reach by links, once whatever its query. */
export async function crawl(visitor, starts: string[]) {
  const pages = new Map();
  const queue = new Set(starts);
  for (const path of queue) {
    const response = await visitor.follow(visitor.get(path));
    if (!response.headers.get('content-type')?.startsWith('text/html')) continue;
    const page = { ...readPage(response.body), html: response.body, words: response.text };
    pages.set(path, page);
    for (const href of page.values('a[href^="/"]', 'href')) queue.add(href.replace(/[?#].*/, ''));
  }
  return pages;
}
