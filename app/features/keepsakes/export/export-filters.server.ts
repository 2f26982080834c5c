import type { Memorial } from '~/features/memorials/memorial';
import { statusForVisitors } from '~/features/memorials/queries/visible-memories.server';
import { isShownIn } from '~/features/tributes/candles-and-flowers/offering-counts';
import type { ExportForm } from './export-format';
import type { StoredMediaItem } from './read-media-items.server';
import type { WordsRow } from './read-words.server';

interface ExportFilters {
  hasWords: (row: Pick<WordsRow, 'status' | 'owners_only' | 'offering'>) => boolean;
  hasInAlbum: (stored: StoredMediaItem) => boolean;
  hasFilesOf: (stored: StoredMediaItem) => boolean;
}

/** What one form of export holds. The form for sharing has only what visitors see. */
export function exportFilters({ shows, phase }: Memorial, form: ExportForm): ExportFilters {
  const isComplete = form === 'complete';
  return {
    hasWords: (row) =>
      isComplete ||
      (shows.tributes && statusForVisitors(row) === 'approved' && isShownIn(phase, row.offering)),
    hasInAlbum: ({ row }) => isComplete || shows.audio || row.kind !== 'audio',
    hasFilesOf: (stored) => isExported(stored, form),
  };
}

export function isExported({ row }: StoredMediaItem, form: ExportForm): boolean {
  return form === 'complete' || !row.taken_down;
}
