import type { Reply } from '~/lib/fetch-json';
import type { Added } from '../add-to-album.server';

export interface Transfer {
  memorialId: string;
  file: File;
  signal: AbortSignal;
  onProgress: (fraction: number) => void;
}

export type Outcome = Reply<Added>;

/** A connection that makes no progress for this many milliseconds is aborted and retried. */
export const stallLimit = 90_000;
