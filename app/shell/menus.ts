import { closeOnBack } from '~/lib/browser/back-button';

let current: { menu: HTMLDetailsElement; release: (isLeaving?: boolean) => void } | undefined;

/**
 * Makes each `<details data-menu>` behave as a menu: Escape, Back, a tap or a Tab out of it, or choosing something
 * closes it. An open menu has an entry in the history, which a router's link or form in it should `replace`.
 */
export function handleMenus(): void {
  catchUp();
  // `toggle` is fired a moment late, so on a busy phone the next tap or key can come before it.
  for (const type of ['click', 'keydown']) addEventListener(type, catchUp, { capture: true });
  document.addEventListener(
    'toggle',
    ({ target }) => {
      if (target instanceof HTMLDetailsElement && 'menu' in target.dataset) follow(target);
    },
    { capture: true },
  );

  document.addEventListener('submit', noteLeaving);
  // On the window, so that the router's links have had their turn.
  addEventListener('click', (event) => {
    const { target } = event;
    if (!current || !(target instanceof Element)) return;
    const isInside = current.menu.contains(target);
    const link = target.closest<HTMLAnchorElement>('a[href^="/"], a[href^="#"]');
    if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
      noteLeaving(event);
      if (!event.defaultPrevented && !link.hasAttribute('download')) {
        event.preventDefault();
        location.replace(link.href);
      }
    }
    if (!isInside || target.closest('a, button')) close(isInside && !link);
  });
  document.addEventListener('keydown', ({ key }) => {
    if (key === 'Escape') close(true);
  });
  document.addEventListener('focusin', ({ target }) => {
    // On a tap on a link, Safari focuses <main>, an ancestor of the menu. That must not close it.
    const menu = current?.menu ?? null;
    if (!(target instanceof Element && (target.contains(menu) || menu?.contains(target)))) close(false);
  });
}

function catchUp(): void {
  if (!current) follow(document.querySelector('details[data-menu][open]'));
}

function follow(menu: HTMLDetailsElement | null): void {
  if (!menu || (!menu.open && menu !== current?.menu)) return;
  if (menu.open && menu === current?.menu) return;
  if (menu !== current?.menu) close(false);
  current?.release();
  current = menu.open ? { menu, release: closeOnBack(close.bind(null, true)) } : undefined;
}

function close(refocus: boolean): void {
  if (!current?.menu.open) return;
  current.menu.open = false;
  if (refocus) current.menu.querySelector('summary')?.focus();
}

/** Going back would cancel the browser's own navigation, so the menu's entry is left to be replaced. */
function noteLeaving({ target, defaultPrevented }: Event): void {
  if (!defaultPrevented || current?.menu.contains(target as Node)) current?.release(true);
}
