import clsx from 'clsx';
import { useEffect, useRef, type CSSProperties, type MouseEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { MediaItem } from '../media-item';
import { useGentleMode } from './gentle-mode';
import { liftVeil, useLifted } from './lifted-veils';

interface Props {
  item: MediaItem;
  /** Describes the hidden picture, for screen readers. */
  label: string;
  className?: string;
}

/**
 * Fills its positioned parent and hides the siblings after it, while the photo is from the last days or the viewer
 * has chosen veils. It is a `details` element so that it lifts without scripts.
 */
export function Veil({ item, label, className }: Props): ReactNode {
  const veil = useRef<HTMLDetailsElement>(null);
  const lifted = useLifted(item.id);
  // It may have been tapped before scripts arrived.
  useEffect(() => {
    if (veil.current?.open) liftVeil(item.id);
  }, [item.id]);
  if (item.isDrawing) return null;

  function lift(event: MouseEvent): void {
    event.preventDefault();
    flushSync(() => {
      liftVeil(item.id);
    });
    if (veil.current?.parentElement) focusWithin(veil.current.parentElement);
  }

  return (
    <details
      ref={veil}
      open={lifted}
      suppressHydrationWarning
      className={clsx('veil', item.veiled && 'veil-always', className)}
      style={{ '--photo': item.color } as CSSProperties}
    >
      <summary aria-label={`Tap to see: ${label}`} onClick={lift}>
        Tap to see
      </summary>
    </details>
  );
}

/** Moves the focus off a lifted veil. In the viewer it goes to the container that handles the arrow keys. */
function focusWithin(frame: HTMLElement): void {
  const control =
    frame.querySelector<HTMLElement>('a[href], button') ?? frame.closest<HTMLElement>('.yarl__container');
  if (!control) frame.tabIndex = -1;
  (control ?? frame).focus({ preventScroll: true });
}

/** Whether its veil is down. A caption can be as hard to see as its picture, so it waits too. */
export function useIsCovered(item: MediaItem | undefined): boolean {
  const isGentle = useGentleMode();
  const lifted = useLifted(item?.id ?? '');
  return item !== undefined && !item.isDrawing && !lifted && (isGentle || Boolean(item.veiled));
}
