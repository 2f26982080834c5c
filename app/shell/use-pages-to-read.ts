import { useEffect } from 'react';
import { useNavigate, useRevalidator } from 'react-router';
import { refreshPartsWith } from '~/lib/browser/refresh-parts';

/**
 * The router shows a page to read itself when someone arrives from a page to work in, so that an upload goes on and
 * a weak signal loses nothing. Such a page knows no router, so this does two things on its behalf.
 */
export function usePagesToRead(): void {
  const { revalidate } = useRevalidator();
  const navigate = useNavigate();

  useEffect(() => {
    refreshPartsWith(revalidate);
  }, [revalidate]);

  // The router would take a plain link to an anchor for Back, and restore an earlier scroll position.
  useEffect(() => {
    const follow = (event: MouseEvent): void => {
      const link = (event.target as Element).closest<HTMLAnchorElement>('main a[href^="#"]');
      if (!link || event.defaultPrevented) return;
      event.preventDefault();
      void navigate({ search: location.search, hash: link.hash });
      const target = document.getElementById(link.hash.slice(1));
      if (target && target.tabIndex < 0) target.tabIndex = -1;
      target?.focus({ preventScroll: true });
    };
    document.addEventListener('click', follow);
    return () => {
      document.removeEventListener('click', follow);
    };
  }, [navigate]);
}
