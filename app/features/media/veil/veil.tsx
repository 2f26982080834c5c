import clsx from 'clsx';
import { useEffect, useRef, type CSSProperties, type MouseEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { Photo } from '../picture';
import { liftVeil, useLifted } from './lifted-veils';

interface Props {
  photo: Photo;
  /** Describes the hidden picture, for screen readers. */
  label: string;
  className?: string;
}

/**
 * Fills its positioned parent and hides the siblings after it, while the photo is from the last days or the viewer
 * has chosen veils. It is a `details` element so that it lifts without scripts.
 */
export function Veil({ photo, label, className }: Props): ReactNode {
  const veil = useRef<HTMLDetailsElement>(null);
  const lifted = useLifted(photo.id);
  // It may have been tapped before scripts arrived.
  useEffect(() => {
    if (veil.current?.open) liftVeil(photo.id);
  }, [photo.id]);
  if (photo.isDrawing) return null;

  function lift(event: MouseEvent): void {
    event.preventDefault();
    flushSync(() => {
      liftVeil(photo.id);
    });
    if (veil.current?.parentElement) focusWithin(veil.current.parentElement);
  }

  return (
    <details
      ref={veil}
      open={lifted}
      suppressHydrationWarning
      className={clsx('veil', photo.veiled && 'veil-always', className)}
      style={{ '--photo': photo.color } as CSSProperties}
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
