import { maxBytes } from '~/features/media/limits';
import type { ExportedFile } from '../export/export-format';
import type { CheckedMediaItem } from './check-export';

/** How many times larger than its original a playable file may be before it adds to what is counted. */
const uncountedGrowth = 4;

/** The copy's own rendition of an item, unless it is the source or is larger than an upload may be. */
export function renditionOf(item: CheckedMediaItem, role: ExportedFile['role']): ExportedFile | undefined {
  const limit = maxBytes[role === 'playable' ? item.kind : 'photo'];
  return item.files.find((file) => file.role === role && file !== item.source && file.bytes <= limit);
}

/** What an item takes of the allowance. Were it only the source, a tiny one could carry in a huge playable file. */
export function countedSize(item: CheckedMediaItem): { bytes: number } {
  const playable = renditionOf(item, 'playable')?.bytes ?? 0;
  return { bytes: Math.max(item.source.bytes, Math.ceil(playable / uncountedGrowth)) };
}
