import { useEffect, useRef, type ReactNode } from 'react';
import { useLocation, useNavigation } from 'react-router';
import { announceToScreenReader } from '~/ui/announce-to-screen-reader';

/**
 * Does for a client-side navigation what a full page load would: shows a loading bar, announces the new title
 * to screen readers and moves the focus to the top.
 */
export function NavigationFeedback(): ReactNode {
  const { pathname, hash } = useLocation();
  const loading = useNavigation().state !== 'idle';
  const shown = useRef(pathname);

  useEffect(() => {
    document.documentElement.dataset.hydrated = '';
    if (shown.current === pathname) return;
    shown.current = pathname;
    announceToScreenReader(document.title);
    if (!hash) document.getElementById('main')?.focus({ preventScroll: true });
  }, [pathname, hash]);

  return (
    <>
      <div
        className={`fixed top-0 start-0 z-50 h-1 bg-accent ${loading ? 'w-11/12 transition-[width] delay-200 duration-[4s] ease-out' : 'w-0'}`}
      />
      <p id="announcer" aria-live="polite" className="sr-only" />
    </>
  );
}
