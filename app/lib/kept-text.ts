/**
 * A value in browser storage, such as unsaved text. Storage can be full or switched off, so its errors are
 * ignored and the page works without it.
 */
export interface Kept<Value> {
  read(): Value | null;
  write(value: Value): void;
  clear(): void;
}

export function kept<Value>(area: 'localStorage' | 'sessionStorage', name: string): Kept<Value> {
  const key = `pawlight.${name}`;
  return {
    read: () => quietly(() => JSON.parse(window[area].getItem(key) ?? 'null') as Value | null),
    write: (value) =>
      quietly(() => {
        window[area].setItem(key, JSON.stringify(value));
      }),
    clear: () =>
      quietly(() => {
        window[area].removeItem(key);
      }),
  };
}

function quietly<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch {
    return null;
  }
}
