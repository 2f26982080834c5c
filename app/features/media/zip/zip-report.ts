import type { Phase } from '~/features/memorials/memorial';
import type { AddMediaResult } from '../album/add-to-album.server';
import type { OwnMediaItem } from '../media-item';

/** What has become of a zip's files. */
export interface ZipReport {
  name: string;
  /** How many files it has to add, and how many of those have had their turn. */
  total: number;
  done: number;
  /** The two halves of a Live Photo count as one. */
  added: number;
  duplicates: number;
  /** Deleted or hidden where the zip came from. */
  leftOut: number;
  /** Videos and sounds, where only photos are taken. */
  recordingsLeftOut: number;
  refused: number;
  /** Why, for the first `maxNamedRefusals` of them. */
  refusals: string[];
  /** Why the rest were not tried. */
  stopped?: string;
  /** The page's, for the report's words. */
  phase?: Phase;
}

export interface ZipProgress {
  zip: ZipReport;
  /** What this request added. */
  items: OwnMediaItem[];
}

/**
 * What became of one uploaded file. To a client that knows nothing of zips, a zip is its first item, or a refusal if
 * it had none.
 */
export type UploadResult = AddMediaResult & Partial<ZipProgress>;

/** The answer to a step that left some of a zip's files for the next. */
export interface UnfinishedZip extends ZipProgress {
  unfinished: true;
}

/** All that a request needs to go on where another stopped. */
export interface Unpacking {
  report: ZipReport;
  first?: OwnMediaItem;
}

export function newUnpacking(name: string): Unpacking {
  const counts = { total: 0, done: 0, added: 0, duplicates: 0, leftOut: 0, recordingsLeftOut: 0, refused: 0 };
  return { report: { name, ...counts, refusals: [] } };
}
