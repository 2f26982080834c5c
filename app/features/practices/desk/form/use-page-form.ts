import { useRef, useState, type RefObject } from 'react';
import { combineTyped, keptInput } from '~/lib/browser/kept-input';
import { changesFrom } from '~/lib/form';
import { localDay, useLocalDay } from '~/ui/local-date';
import { useOnMount } from '~/ui/use-on-mount';
import { fillWording } from '../page-fields';
import { readPageForm, wordingFromNote, type PageFormValues } from './page-form-values';

export interface PageFormState {
  ref: RefObject<HTMLFormElement | null>;
  values: PageFormValues;
  /** Something has been typed, on this visit or an earlier one. */
  isBegun: boolean;
  change: (changes: Partial<PageFormValues>) => void;
  reset: () => void;
}

/**
 * An untouched form follows `start`, which is given the device's day once that is known. From the first change it is
 * kept on the device whole, with its key. `useKeptFields` keeps only differences, and would count that day as one.
 */
export function usePageForm(
  keptAs: string,
  start: (day: string | null) => PageFormValues,
  sent: PageFormValues | undefined,
): PageFormState {
  const ref = useRef<HTMLFormElement>(null);
  const [draft, setDraft] = useState(sent ?? null);
  const day = useLocalDay();
  const values = draft ?? start(day);
  const kept = keptInput<PageFormValues>(keptAs);

  function show(next: PageFormValues): void {
    setDraft(next);
    kept.write(next);
  }
  const startNow = (): PageFormValues => start(localDay(new Date()));

  useOnMount(() => {
    const shown = { ...values, note: fillWording(values.note, values.petName) };
    const early = changesFrom(shown, readPageForm(new FormData(ref.current ?? undefined)));
    const earlier = sent ?? kept.read();
    if (!earlier && Object.keys(early).length === 0) return;
    const note = combineTyped(
      shown.note,
      earlier?.note === values.note ? undefined : earlier?.note,
      early.note ?? shown.note,
      true,
    );
    show({ ...startNow(), ...earlier, ...early, note });
  });

  return {
    ref,
    values: { ...values, note: fillWording(values.note, values.petName) },
    isBegun: draft !== null,
    change(changes) {
      const before = draft ?? startNow();
      // The note is held with `{name}` in it, so that it follows a name that is typed or corrected afterwards.
      const note = changes.note ?? (draft ? null : before.note);
      show({ ...before, ...changes, ...(note !== null && { note: wordingFromNote(note, before.petName) }) });
    },
    reset() {
      setDraft(null);
      kept.clear();
    },
  };
}
