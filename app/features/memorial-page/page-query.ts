const parameters = ['before', 'namesBefore', 'add', 'reply', 'send', 'opened'];

/**
 * The part of a query that the page reads. Whatever another site adds to a shared link is dropped, so that such a
 * link gets the cached page.
 */
export function pageQuery(query: URLSearchParams): URLSearchParams {
  return new URLSearchParams([...query].filter(([name]) => parameters.includes(name)));
}
