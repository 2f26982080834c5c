import type { Notice } from '~/lib/notice';

/** A toast replaces an earlier one with the same `id`. */
export type Toast = Notice & { id?: string };

export type ShownToast = Toast & { key: number };

const duration = 4000;
const maxShown = 3;

let toasts: ShownToast[] = [];
let nextKey = 0;
const outlets: ((toasts: ShownToast[]) => void)[] = [];

/**
 * A toast is for news that can be missed. An error belongs on the page where it happened, in an `Alert` or
 * beside its field.
 */
export function showNotice(notice: Toast): ShownToast {
  const toast = { ...notice, key: nextKey++ };
  // A success replaces earlier errors, which would otherwise seem to contradict it.
  const kept = toasts.filter(
    ({ id, tone }) => (!id || id !== toast.id) && (tone !== 'error' || toast.tone === 'error'),
  );
  setToasts([...kept, toast].slice(-maxShown));

  const timer = setInterval(
    () => {
      // It stays while it is being pointed at, or while no one can see it.
      if (document.hidden || document.querySelector('[data-toast]:hover')) return;
      clearInterval(timer);
      dismissToast(toast);
    },
    toast.tone === 'error' ? 2 * duration : duration,
  );
  return toast;
}

export function dismissToast(toast: ShownToast): void {
  setToasts(toasts.filter((other) => other !== toast));
}

/** Only the newest outlet is given the toasts. Returns a function that removes this one. */
export function addToastOutlet(outlet: (toasts: ShownToast[]) => void): () => void {
  outlets.push(outlet);
  setToasts(toasts);
  return () => {
    outlets.splice(outlets.indexOf(outlet), 1);
    setToasts(toasts);
  };
}

function setToasts(next: ShownToast[]): void {
  toasts = next;
  outlets.forEach((outlet, index) => {
    outlet(index === outlets.length - 1 ? toasts : []);
  });
}
