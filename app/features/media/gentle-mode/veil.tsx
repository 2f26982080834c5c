import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import type { MediaItem } from '../media-item';
import { useLifted } from './use-veils';

interface Props {
  item: Pick<MediaItem, 'id' | 'color'> & Partial<Pick<MediaItem, 'veiled' | 'isDrawing'>>;
  /** Describes the hidden picture, for screen readers. */
  label: string;
  className?: string;
}

/**
 * Fills its positioned parent and hides the siblings after it, while the photo is from the last days or the viewer
 * has chosen veils. It is a `details` element so that it lifts without scripts.
 */
export function Veil({ item, label, className }: Props): ReactNode {
  const lifted = useLifted(item.id);
  if (item.isDrawing) return null;
  return (
    <details
      data-veil={item.id}
      open={lifted}
      suppressHydrationWarning
      className={clsx('veil', item.veiled && 'veil-always', className)}
      style={{ '--photo': item.color } as CSSProperties}
    >
      <summary aria-label={t`Tap to see: ${{ description: label }}`}>{t`Tap to see`}</summary>
    </details>
  );
}
