import { useState, useRef } from 'react';
import { keptInput, combineTyped, type KeepFor } from '~/lib/browser/kept-input';
import { changesFrom } from '~/lib/form';
import { useOnMount } from './use-on-mount';

export interface KeptFields<Fields> {
  fields: Fields;
  change: (changes: Partial<Fields>) => void;
  /** Something from an earlier visit was put back. */
  restored: boolean;
  /** Shows these values and keeps nothing, once the form has been sent or discarded. */
  reset: (to?: Fields) => void;
  /** Give this as the `ref` of the form, or of anything in it. */
  attach: (element: HTMLElement | null) => void;
}

/**
 * A form's state, which outlasts a reload, a closed tab and scripts that arrive late. Each key is a control's name.
 * Only what differs from `saved` is kept. `sent` is what a form without scripts was submitted with.
 */
export function useKeptFields<Fields extends Record<keyof Fields, string>>(
  name: string,
  saved: Fields,
  { sent, keepFor }: { sent?: Partial<Fields> | undefined; keepFor?: KeepFor } = {},
): KeptFields<Fields> {
  const [fields, setFields] = useState({ ...saved, ...sent });
  const [restored, setRestored] = useState(false);
  const form = useRef<HTMLFormElement | null | undefined>(null);
  const kept = keptInput<Partial<Fields>>(name, keepFor);

  function show(next: Fields): void {
    setFields(next);
    const changes = changesFrom(saved, next);
    if (Object.keys(changes).length > 0) kept.write(changes);
    else kept.clear();
  }

  useOnMount(() => {
    const earlier = changesFrom(saved, kept.read() ?? {});
    show(restoreFields(form.current, saved, earlier, fields));
    setRestored(Object.keys(earlier).length > 0);
  });

  return {
    fields,
    restored,
    change(changes) {
      show({ ...fields, ...changes });
    },
    reset(to = saved) {
      setFields(to);
      setRestored(false);
      kept.clear();
    },
    attach(element) {
      form.current = element?.closest('form');
    },
  };
}

/** On hydration: `saved`, with what an earlier visit kept and what has been typed into the form since it loaded. */
export function restoreFields<Fields extends Record<keyof Fields, string>>(
  form: HTMLFormElement | null | undefined,
  saved: Fields,
  kept: Partial<Fields>,
  shown: Fields,
): Fields {
  const typed = new FormData(form ?? undefined);
  const entries = Object.entries<string>(saved).map(([name, value]) => {
    const early = typed.getAll(name).pop();
    const isMultiline = form?.elements.namedItem(name) instanceof HTMLTextAreaElement;
    const now = typeof early === 'string' ? early.replaceAll('\r\n', '\n') : shown[name as keyof Fields];
    return [name, combineTyped(value, kept[name as keyof Fields], now, isMultiline)];
  });
  return Object.fromEntries(entries) as Fields;
}
