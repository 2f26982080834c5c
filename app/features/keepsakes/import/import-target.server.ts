import type { StagedMedia } from '~/features/media/storage/store-media.server';
import type { LockedMemorial } from '~/features/memorials/fields/memorial-row.server';
import type { Database } from '~/platform/database/database.server';
import type { CheckedMediaItem } from './check-export';
import type { CheckedExport } from './read-exports.server';

export interface PendingMemorial {
  id: string;
  exported: CheckedExport;
}

export interface ImportTarget extends PendingMemorial {
  /** One short transaction, after waiting requests have had their turn. Skipped once the import is handed over. */
  change: <Result>(
    work: (transaction: Database, locked: LockedMemorial) => Promise<Result>,
  ) => Promise<Result | undefined>;
}

/** The items whose files are stored, and whose rows are not yet. */
export type StagedMediaItems = Map<CheckedMediaItem, StagedMedia>;
