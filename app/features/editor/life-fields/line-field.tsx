import type { ComponentProps, KeyboardEvent, ReactNode } from 'react';
import { TextField } from '~/ui/field';

export function LineField(props: ComponentProps<typeof TextField>): ReactNode {
  return <TextField autoComplete="off" enterKeyHint="next" onKeyDown={focusNextOnEnter} {...props} />;
}

/** Makes Enter move to the next field in the same section instead of submitting the form. */
export function focusNextOnEnter(event: KeyboardEvent<HTMLInputElement>): void {
  if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
  event.preventDefault();
  const { currentTarget } = event;
  const controls = [
    ...(currentTarget.form?.querySelectorAll<HTMLElement>('input[type="text"], textarea') ?? []),
  ];
  const next = controls[controls.indexOf(currentTarget) + 1];
  if (next && next.closest('section, details') === currentTarget.closest('section, details')) next.focus();
}
