/**
 * Browsers drop the focus when the focused control is disabled or removed, and a screen reader then starts
 * again from the top. This refocuses a control that is enabled again, or focuses the element that took a
 * removed control's place. A component that knows a better target moves the focus there itself.
 */
export function keepFocus(): void {
  let last: HTMLElement | null = null;
  let removal: MutationRecord | undefined;

  function restore(): void {
    if (!last || document.activeElement !== document.body || !document.hasFocus()) return;
    if (last.isConnected) last.focus({ preventScroll: true });
    else if (removal) focusNear(removal);
  }

  document.addEventListener('focusin', ({ target }) => {
    last = target instanceof HTMLElement ? target : null;
    removal = undefined;
    if (last?.tabIndex === -1 && last.id !== 'main') requestAnimationFrame(scrollFocusIntoView);
  });
  document.addEventListener('pointerdown', ({ target }) => {
    if (!last?.contains(target as Node)) last = null;
  });
  new MutationObserver((records) => {
    if (!last) return;
    if (!last.isConnected) {
      const held = removal?.target ?? last;
      removal =
        records.find(({ removedNodes }) => [...removedNodes].some((node) => node.contains(held))) ?? removal;
    }
    requestAnimationFrame(restore);
    // While a button was disabled, the result of its action may have pushed it down the page.
    if (records.some(({ type, target }) => type === 'attributes' && target === last))
      requestAnimationFrame(scrollFocusIntoView);
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled'] });
}

function focusNear({ target, previousSibling }: MutationRecord): void {
  const successor = previousSibling ? previousSibling.nextSibling : target.firstChild;
  const place = [successor, previousSibling, target].find(isShown) ?? document.getElementById('main');
  if (!place) return;
  if (place.tabIndex < 0 && !place.hasAttribute('tabindex')) {
    place.tabIndex = -1;
    place.addEventListener('blur', place.removeAttribute.bind(place, 'tabindex'), { once: true });
  }
  place.focus({ preventScroll: true });
}

/** Scrolls only for keyboard users (`:focus-visible`). After a tap, the page does not move. */
function scrollFocusIntoView(): void {
  if (CSS.supports('selector(:focus-visible)'))
    document.querySelector(':focus-visible')?.scrollIntoView({ block: 'nearest' });
}

function isShown(node: Node | null): node is HTMLElement {
  return node instanceof HTMLElement && node.offsetHeight > 1 && !node.matches(':disabled');
}
