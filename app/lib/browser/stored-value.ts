/**
 * A value in browser storage, such as unsaved text. Storage can be full or switched off, so its errors are
 * ignored and the page works without it.
 */
export interface StoredValue<Value> {
  read(): Value | null;
  write(value: Value): void;
  clear(): void;
}

export function storedValue<Value>(
  area: 'localStorage' | 'sessionStorage',
  name: string,
): StoredValue<Value> {
  const key = `pawlight.${name}`;
  return {
    read: () => ignoringErrors(() => JSON.parse(window[area].getItem(key) ?? 'null') as Value | null),
    write: (value) =>
      ignoringErrors(() => {
        window[area].setItem(key, JSON.stringify(value));
      }),
    clear: () =>
      ignoringErrors(() => {
        window[area].removeItem(key);
      }),
  };
}

function ignoringErrors<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch {
    return null;
  }
}

/** The names of the values on this device that begin with `prefix`. */
export function storedNames(prefix: string): string[] {
  const keys = ignoringErrors(() => Object.keys(localStorage)) ?? [];
  return keys
    .filter((key) => key.startsWith(`pawlight.${prefix}`))
    .map((key) => key.slice('pawlight.'.length));
}
