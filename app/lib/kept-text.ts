/** Unsaved writing, kept in the browser. Storage can be full or switched off; the page then works without it. */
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
