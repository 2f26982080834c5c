import { storedValue, type StoredValue } from './stored-value';

// What someone has typed and the server does not have yet. Passwords are never kept.

/** An email address is kept only for the `tab`, since it is quick to type again and the device may be shared. */
export type KeepFor = 'device' | 'tab';

/** The tab's copy is read first, because the device's is shared with every other tab. */
export function keptInput<Value>(name: string, keepFor: KeepFor = 'device'): StoredValue<Value> {
  const copies = [storedValue<Value>('sessionStorage', name)];
  if (keepFor === 'device') copies.push(storedValue('localStorage', name));
  return {
    read: () => copies[0]?.read() ?? copies[1]?.read() ?? null,
    write(value) {
      for (const copy of copies) copy.write(value);
    },
    clear() {
      for (const copy of copies) copy.clear();
    },
  };
}

/** One field's text, from what an earlier visit kept and what was typed on this one before scripts arrived. */
export function combineTyped(
  saved: string,
  kept: string | undefined,
  early: string,
  isMultiline: boolean,
): string {
  if (kept === undefined || early === saved) return kept ?? early;
  if (!isMultiline || early.includes(kept)) return early;
  if (kept.includes(early)) return kept;
  return `${kept}\n\n${early.startsWith(saved) ? early.slice(saved.length).trimStart() : early}`;
}
