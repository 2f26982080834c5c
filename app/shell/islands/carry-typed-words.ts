import { combineTyped } from '~/lib/browser/kept-input';

type Field = HTMLInputElement | HTMLTextAreaElement;

/**
 * React draws an island afresh if a browser's translator has changed its text, and so discards the fields that someone
 * has typed in. Call this before hydrating, and its result afterwards.
 */
export function carryTypedWords(island: HTMLElement): () => void {
  const fields = [...island.querySelectorAll<Field>('textarea, input:not([type]), input[type=text]')];
  const focused = document.activeElement;
  return () => {
    for (const old of fields) {
      const fresh = island.querySelector<Field>(`[name="${old.name}"]`);
      if (old.isConnected || !fresh) continue;
      if (old === focused) fresh.focus();
      if (old.value === old.defaultValue) continue;
      const kept = fresh.value === old.defaultValue ? undefined : fresh.value;
      const words = combineTyped(old.defaultValue, kept, old.value, old instanceof HTMLTextAreaElement);
      // Through the prototype's setter, or React would see no change.
      Reflect.set(Object.getPrototypeOf(fresh) as object, 'value', words, fresh);
      fresh.dispatchEvent(new Event('input', { bubbles: true }));
    }
  };
}
