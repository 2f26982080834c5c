import type { Reply } from '~/lib/fetch-json';
import type { Added } from '../add-to-album.server';

export interface Transfer {
  memorialId: string;
  file: File;
  signal: AbortSignal;
  onProgress: (fraction: number) => void;
}

export type Outcome = Reply<Added>;

/** A connection that has moved nothing for this long is given up, and tried afresh. */
export const stallLimit = 90_000;
