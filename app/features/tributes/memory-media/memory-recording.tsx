import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Veil } from '~/features/media/gentle-mode/veil';
import { photoUrl, type MediaItem } from '~/features/media/media-item';
import { useLazyModule } from '~/ui/use-lazy-module';

/** The browser's own player stands in until ours has loaded, since most pages never need that script. */
export function MemoryRecording({ item, from }: { item: MediaItem; from: string }): ReactNode {
  const player = useLazyModule(() => import('~/features/media/recording/players/recording-player'));
  const { kind, recording, width, height } = item;
  const label =
    kind === 'video' ? t`Video from ${{ personName: from }}` : t`Recording from ${{ personName: from }}`;
  const plain = { src: recording?.url ?? undefined, controls: true, preload: 'none', 'aria-label': label };
  return (
    <div className={clsx('relative my-3', height > width && 'max-w-60')}>
      {player && player !== 'failed' ? (
        <player.default item={item} label={label} />
      ) : kind === 'video' ? (
        <>
          <Veil item={item} label={label} className="rounded-2xl" />
          <video
            {...plain}
            playsInline
            poster={recording?.hasPoster ? photoUrl(item) : undefined}
            className="w-full rounded-2xl bg-black"
            style={{ aspectRatio: `${width} / ${height}` }}
          />
        </>
      ) : (
        <audio {...plain} className="h-12 w-full" />
      )}
    </div>
  );
}
