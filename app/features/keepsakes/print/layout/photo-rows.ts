import type { MediaItem } from '~/features/media/media-item';
import { formatLongDate } from '~/lib/dates/partial-date';
import { box, centered, imageBlock } from './blocks';
import type { Box } from './sheet';

const gap = 16;

/** Rows of photos at one height, each as wide as its aspect ratio needs. */
export function photoRows(photos: MediaItem[], perRow: number, width: number, maxHeight: number): Box[] {
  const rows: Box[] = [];
  for (let start = 0; start < photos.length; start += perRow) {
    const row = photos.slice(start, start + perRow);
    const totalRatio = row.reduce((sum, photo) => sum + clampedAspectRatio(photo), 0);
    const height = Math.min(maxHeight, (width - gap * (row.length - 1)) / totalRatio);
    const cells = row.map((photo) => captioned(photo, clampedAspectRatio(photo) * height, height));
    rows.push(box({ flexDirection: 'row', justifyContent: 'center', gap, marginTop: 18 }, cells, 'together'));
  }
  return rows;
}

/** Clamped, so that a panorama does not squeeze its neighbor and a narrow photo has room for a caption. */
function clampedAspectRatio({ width, height }: MediaItem): number {
  return Math.min(2, Math.max(0.6, width / height));
}

function captioned(photo: MediaItem, width: number, height: number): Box {
  const { caption, dated } = photo;
  return box({ width }, [
    box({ height, alignItems: 'center', justifyContent: 'center', marginBottom: 5 }, [
      imageBlock({ photo }, width, height),
    ]),
    caption ? centered(caption, 9.5, { leading: 1.4 }) : null,
    dated ? centered(formatLongDate(dated), 8.5, { color: 'soft' }) : null,
  ]);
}
