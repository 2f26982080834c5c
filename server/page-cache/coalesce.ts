/**
 * Calls with the same key in one turn of the event loop share one load. A call never joins a load that has
 * already started, so each result is at least as fresh as the call that receives it.
 */
export function coalesce<Result>(load: (key: string) => Promise<Result>): (key: string) => Promise<Result> {
  const pending = new Map<string, Promise<Result>>();

  return (key) => {
    let result = pending.get(key);
    if (!result) {
      result = new Promise((resolve) => setImmediate(resolve)).then(() => {
        pending.delete(key);
        return load(key);
      });
      pending.set(key, result);
    }
    return result;
  };
}
