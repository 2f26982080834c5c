// Each open overlay has an entry in the history, so that Back closes it. The router is not told of these entries.

interface Overlay {
  close: () => void;
  /** The URL of the page beneath it, once its entry has been pushed. */
  url?: string;
}

const overlays: Overlay[] = [];
let onArrival: (() => void) | undefined;
/** Going back takes a moment, and an entry that was pushed meanwhile would be lost, so each step waits its turn. */
let steps = Promise.resolve();

/** Call once, before the router starts. */
export function handleBackButton(): void {
  addEventListener(
    'popstate',
    (event) => {
      if (onArrival) {
        event.stopImmediatePropagation();
        onArrival();
      } else if (overlays[overlays.length - 1]?.url === location.href) {
        event.stopImmediatePropagation();
        overlays.pop()?.close();
      }
    },
    { capture: true },
  );
}

/** Goes back through entries of this same page, without the router or any other listener noticing. */
export function goBackQuietly(count: () => number): Promise<void> {
  return (steps = steps.then(
    () =>
      new Promise<void>((resolve) => {
        const entries = count();
        if (entries < 1) {
          resolve();
          return;
        }
        // A browser keeps only so many entries, and says nothing if there are too few.
        const timer = setTimeout(() => onArrival?.(), 1000);
        onArrival = () => {
          onArrival = undefined;
          clearTimeout(timer);
          resolve();
        };
        history.go(-entries);
      }),
  ));
}

/**
 * Makes Back call `close`. Call the result when the overlay has closed in another way, which removes its entry.
 * Pass `isLeaving` if a navigation is about to replace that entry.
 */
export function closeOnBack(close: () => void): (isLeaving?: boolean) => void {
  const overlay: Overlay = { close };
  overlays.push(overlay);
  steps = steps.then(() => {
    if (!overlays.includes(overlay)) return;
    overlay.url = location.href;
    history.pushState({ ...history.state, overlay: true }, '');
  });

  return (isLeaving = false) => {
    const index = overlays.indexOf(overlay);
    if (index < 0) return;
    overlays.splice(index, 1);
    if (overlay.url && !isLeaving)
      void goBackQuietly(() => Number((history.state as { overlay?: true } | null)?.overlay ?? 0));
  };
}

/** Resolves once the entries of the overlays that have closed are gone. */
export function historySettled(): Promise<void> {
  return steps;
}
