/**
 * Japanese, Chinese and Korean input is confirmed with Enter, which must not submit the form. Safari ends the
 * composition before the key event, so there only key code 229 identifies it.
 */
export function ignoreEnterWhileComposing(): void {
  document.addEventListener(
    'keydown',
    (event) => {
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else works in Safari
      const composing = event.isComposing || event.keyCode === 229;
      if (event.key === 'Enter' && composing && event.target instanceof HTMLInputElement)
        event.preventDefault();
    },
    { capture: true },
  );
}
