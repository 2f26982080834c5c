/**
 * WebKit grants a page its first wake lock only just after a tap, and later ones at any time. Call this in the tap
 * that leads to long work, such as the one that opens the file picker.
 */
export function allowWakeLock(): void {
  void requestLock().then((lock) => lock?.release());
}

/**
 * Keeps the screen on, and returns a function that stops. The browser releases the lock when the tab is hidden, so
 * it is requested again when the tab is shown, and at each tap if it was refused.
 */
export function holdWakeLock(): () => void {
  let lock = requestLock();
  const renew = (): void => {
    lock = lock.then((held) => (held?.released === false ? held : requestLock()));
  };
  for (const name of ['visibilitychange', 'click']) document.addEventListener(name, renew);
  return () => {
    for (const name of ['visibilitychange', 'click']) document.removeEventListener(name, renew);
    void lock.then((held) => held?.release());
  };
}

/** Keeps the screen on, and asks before the page is closed, which iOS does not do. Returns a function that stops. */
export function preventInterruption(): () => void {
  const release = holdWakeLock();
  const warn = (event: Event): void => {
    event.preventDefault();
  };
  addEventListener('beforeunload', warn);
  return () => {
    release();
    removeEventListener('beforeunload', warn);
  };
}

async function requestLock(): Promise<WakeLockSentinel | null> {
  return 'wakeLock' in navigator && !document.hidden
    ? navigator.wakeLock.request('screen').catch(() => null)
    : null;
}
