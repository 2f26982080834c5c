/**
 * Calls with the same arguments in one turn of the event loop share one load. A call never joins a load that has
 * already started, so each result is at least as fresh as the call that receives it.
 */
export function coalesce<Keys extends string[], Result>(
  load: (...keys: Keys) => Promise<Result>,
): (...keys: Keys) => Promise<Result> {
  const pending = new Map<string, Promise<Result>>();

  return (...keys) => {
    const key = keys.join('\n');
    let result = pending.get(key);
    if (!result) {
      result = new Promise((resolve) => setImmediate(resolve)).then(() => {
        pending.delete(key);
        return load(...keys);
      });
      pending.set(key, result);
    }
    return result;
  };
}
