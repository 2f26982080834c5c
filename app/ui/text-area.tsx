import { ph, plural, t } from '@lingui/core/macro';
import clsx from 'clsx';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { countCharacters } from '~/lib/text';
import { replacePastedCharacters } from '~/lib/text/pasted-characters';
import { Field, type FieldProps } from './field';
import { useOnMount } from './use-on-mount';

type Props = FieldProps & ComponentProps<'textarea'> & { value: string; limit: number };

/**
 * Sets no `maxLength`, which would silently cut pasted text. The counter and the error show the limit
 * instead.
 */
export function TextArea({ label, hint, error, limit, id, className, ...area }: Props): ReactNode {
  const count = countCharacters(area.value);
  const notes = (
    <span className="flex justify-between gap-4">
      <span>{hint}</span>
      <span
        translate="no"
        className={clsx('shrink-0 tabular-nums', count > limit && 'font-semibold text-danger')}
      >
        {t({
          message: plural(limit, { other: `${count}/${ph({ maximum: limit })} characters` }),
          comment: 'A counter under a text box. Keep it short.',
        })}
      </span>
    </span>
  );
  return (
    <Field id={id} label={label} hint={notes} error={error}>
      {(control) => (
        <HydrationSafeTextArea className={clsx('input py-3', className)} {...control} {...area} />
      )}
    </Field>
  );
}

/** The first reading of each element, since a hydration that is interrupted starts again. */
const textBeforeHydration = new WeakMap<HTMLElement, [text: string, caret: number]>();

/**
 * Hydration resets a text area that the server filled, which erases what was typed while scripts were loading. So
 * its text is read before React reaches it, and put back before the form's own effects look for it.
 */
export function HydrationSafeTextArea(props: ComponentProps<'textarea'> & { id: string }): ReactNode {
  const [element] = useState(() => {
    const found = import.meta.env.SSR
      ? null
      : (document.getElementById(props.id) as HTMLTextAreaElement | null);
    if (found && !textBeforeHydration.has(found))
      textBeforeHydration.set(found, [found.value, found.selectionStart]);
    return found;
  });

  useOnMount(() => {
    const [text, caret = 0] = (element && textBeforeHydration.get(element)) ?? [];
    if (!element || text === undefined || text === element.value) return;
    element.setRangeText(text, 0, element.value.length);
    element.setSelectionRange(caret, caret);
  });

  return (
    <textarea
      {...props}
      onChange={(event) => {
        showPastedCharacters(event.target);
        props.onChange?.(event);
      }}
    />
  );
}

/** Word's line breaks and bullets would look broken until they were saved. Each is replaced by one character. */
function showPastedCharacters(area: HTMLTextAreaElement): void {
  const { value, selectionEnd } = area;
  const replaced = replacePastedCharacters(value);
  if (replaced === value) return;
  area.value = replaced;
  area.setSelectionRange(selectionEnd, selectionEnd);
}
