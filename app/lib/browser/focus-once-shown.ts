/** Focuses an element as soon as it exists. React may render it a few frames after the state change. */
export function focusOnceShown(id: string, frames = 120): void {
  requestAnimationFrame(() => {
    const element = document.getElementById(id);
    if (element) element.focus();
    else if (frames > 0) focusOnceShown(id, frames - 1);
  });
}
