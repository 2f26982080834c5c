import { useEffect, useRef, type RefObject } from 'react';

/** Makes a `<details>` behave as a menu: Escape, a tap or a Tab out of it, or choosing something closes it. */
export function useDisclosure(): RefObject<HTMLDetailsElement | null> {
  const ref = useRef<HTMLDetailsElement>(null);

  useEffect(() => {
    const listening = new AbortController();
    const close = (refocus: boolean): void => {
      if (!ref.current?.open) return;
      ref.current.open = false;
      if (refocus) ref.current.querySelector('summary')?.focus();
    };
    document.addEventListener(
      'click',
      ({ target }) => {
        const inside = target instanceof Element && ref.current?.contains(target);
        if (!inside || target.closest('a, button')) close(Boolean(inside));
      },
      listening,
    );
    document.addEventListener(
      'keydown',
      ({ key }) => {
        if (key === 'Escape') close(true);
      },
      listening,
    );
    document.addEventListener(
      'focusin',
      ({ target }) => {
        // On a tap on a link, Safari focuses <main>, an ancestor of the menu. That must not close it.
        const related =
          target instanceof Element && (target.contains(ref.current) || ref.current?.contains(target));
        if (!related) close(false);
      },
      listening,
    );
    return () => {
      listening.abort();
    };
  }, []);

  return ref;
}
