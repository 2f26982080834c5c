/** React may draw a change a few frames after it was made, and the element cannot take the focus before that. */
export function focusOnceShown(id: string, frames = 120): void {
  requestAnimationFrame(() => {
    const element = document.getElementById(id);
    if (element) element.focus();
    else if (frames > 0) focusOnceShown(id, frames - 1);
  });
}
