import { storedValue, type StoredValue } from './stored-value';

// What someone has typed and the server does not have yet. Passwords are never kept.

/** An email address is kept only for the `tab`, since it is quick to type again and the device may be shared. */
export type KeepFor = 'device' | 'tab';

/** When everything was last erased. Other tabs' copies cannot be reached, so they are ignored instead. */
export const erasedAt = storedValue<number>('localStorage', 'erased-at');

/**
 * The device's copy is shared with every other tab, so a tab prefers its own, until another tab takes the words up.
 * From then on, that tab's are the newer ones.
 */
export function keptInput<Value>(name: string, keepFor: KeepFor = 'device'): StoredValue<Value> {
  const tab = storedValue<Value>('sessionStorage', name);
  if (keepFor === 'tab') return tab;
  const device = storedValue<Value>('localStorage', name);
  const writtenAt = storedValue<number>('sessionStorage', `${name}.written-at`);
  const takenAt = storedValue<number>('localStorage', `${name}.taken-at`);
  return {
    read() {
      const own = tab.read();
      if (own && Number(writtenAt.read()) >= Math.max(Number(takenAt.read()), Number(erasedAt.read())))
        return own;
      const shared = device.read();
      if (shared) takenAt.write(Date.now());
      return shared;
    },
    write(value) {
      tab.write(value);
      device.write(value);
      writtenAt.write(Date.now());
    },
    clear() {
      tab.clear();
      device.clear();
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
