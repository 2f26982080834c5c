/** The number of a list's page, from a query. Anything else is the first page. */
export function readPageNumber(typed: string | null): number {
  return typed && /^[1-9]\d{0,5}$/.test(typed) ? Number(typed) : 1;
}
