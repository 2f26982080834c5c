const storageKey = 'pawlight.gentle';
const attribute = 'data-gentle';

/** Runs in the page's head, so that the style sheet hides photos before any is painted. */
export const gentleModeScript = `try{if(localStorage.getItem('${storageKey}'))document.documentElement.setAttribute('${attribute}','')}catch{}`;

/** Shared, so that a photo unveiled in the grid is also unveiled in the lightbox. Never stored. */
const lifted = new Set<string>();
const watchers = new Set<() => void>();

/** Works every `GentleSwitch` and `Veil` on the page, whether or not React has reached it. */
export function handleGentleMode(): void {
  // A veil may have been tapped before scripts arrived.
  for (const { open, dataset } of veils()) if (open) lifted.add(dataset.veil ?? '');
  showState();

  document.addEventListener('click', (event) => {
    const target = event.target as Element;
    if (target.closest('.gentle-switch')) choose(!isGentle());
    const veil = target.closest<HTMLElement>('[data-veil]');
    if (!veil) return;
    event.preventDefault();
    lifted.add(veil.dataset.veil ?? '');
    showState();
    if (veil.parentElement) focusWithin(veil.parentElement);
  });

  // The choice can change in another tab, or while this page is in the back/forward cache.
  addEventListener('storage', ({ key, newValue }) => {
    if (key === storageKey) apply(newValue !== null);
  });
  addEventListener('pageshow', () => {
    try {
      if (localStorage.getItem(storageKey)) apply(true);
    } catch {
      // Nothing was stored.
    }
  });
}

export function isGentle(): boolean {
  return document.documentElement.hasAttribute(attribute);
}

export function isLifted(photoId: string): boolean {
  return lifted.has(photoId);
}

export function watchVeils(onChange: () => void): () => void {
  watchers.add(onChange);
  return () => {
    watchers.delete(onChange);
  };
}

function choose(on: boolean): void {
  apply(on);
  try {
    if (on) localStorage.setItem(storageKey, 'on');
    else localStorage.removeItem(storageKey);
  } catch {
    // Where storage is refused, the choice lasts until the page is loaded again.
  }
}

function apply(on: boolean): void {
  if (on && !isGentle()) lifted.clear();
  document.documentElement.toggleAttribute(attribute, on);
  showState();
}

function showState(): void {
  for (const veil of veils()) veil.open = lifted.has(veil.dataset.veil ?? '');
  for (const control of document.querySelectorAll('.gentle-switch'))
    control.setAttribute('aria-checked', String(isGentle()));
  for (const watcher of watchers) watcher();
}

function veils(): NodeListOf<HTMLDetailsElement> {
  return document.querySelectorAll('details[data-veil]');
}

/** Moves the focus off a lifted veil. In the viewer it goes to the container that handles the arrow keys. */
function focusWithin(frame: HTMLElement): void {
  const control =
    frame.querySelector<HTMLElement>('a[href], button') ?? frame.closest<HTMLElement>('.yarl__container');
  if (!control) frame.tabIndex = -1;
  (control ?? frame).focus({ preventScroll: true });
}
