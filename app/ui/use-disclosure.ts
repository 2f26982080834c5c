import { useEffect, useRef, type RefObject } from 'react';
import { closeOnBack } from '~/lib/browser/back-button';

/**
 * Makes a `<details>` behave as a menu: Escape, Back, a tap or a Tab out of it, or choosing something closes it.
 * A link or a form in it should `replace` the history's entry, which is the open menu's.
 */
export function useDisclosure(): RefObject<HTMLDetailsElement | null> {
  const ref = useRef<HTMLDetailsElement>(null);

  useEffect(() => {
    const listening = new AbortController();
    const close = (refocus: boolean): void => {
      if (!ref.current?.open) return;
      ref.current.open = false;
      if (refocus) ref.current.querySelector('summary')?.focus();
    };
    let release: ((isLeaving?: boolean) => void) | undefined;
    const followToggle = (): void => {
      release?.();
      release = ref.current?.open ? closeOnBack(close.bind(null, true)) : undefined;
    };
    followToggle();
    ref.current?.addEventListener('toggle', followToggle, listening);

    // Going back would cancel the browser's own navigation, and the menu's links replace its entry.
    const noteLeaving = ({ target, defaultPrevented }: Event): void => {
      if (!defaultPrevented || ref.current?.contains(target as Node)) release?.(true);
    };
    document.addEventListener('submit', noteLeaving, listening);
    document.addEventListener(
      'click',
      (event) => {
        const { target } = event;
        if (target instanceof Element && target.closest('a[href^="/"]')) noteLeaving(event);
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
      release?.(true);
    };
  }, []);

  return ref;
}
