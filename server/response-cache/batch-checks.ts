/** Checks one memorial for many visitors, and answers in the order of their cookies. */
type CheckAll<Result> = (idOrSlug: string, cookies: string[]) => Promise<Result[]>;

interface Batch<Result> {
  places: Map<string, number>;
  results: Promise<Result[]>;
}

/**
 * The checks of one memorial in one turn of the event loop go to the database together. A call never joins a batch
 * that has already started, so each result is at least as fresh as the call that receives it.
 */
export function batchChecks<Result>(
  checkAll: CheckAll<Result>,
): (idOrSlug: string, cookie: string) => Promise<Result | null> {
  const pending = new Map<string, Batch<Result>>();

  function open(idOrSlug: string): Batch<Result> {
    const places = new Map<string, number>();
    const results = new Promise((resolve) => setImmediate(resolve)).then(() => {
      pending.delete(idOrSlug);
      return checkAll(idOrSlug, [...places.keys()]);
    });
    const batch = { places, results };
    pending.set(idOrSlug, batch);
    return batch;
  }

  return async (idOrSlug, cookie) => {
    const { places, results } = pending.get(idOrSlug) ?? open(idOrSlug);
    const place = places.get(cookie) ?? places.size;
    places.set(cookie, place);
    return (await results)[place] ?? null;
  };
}
