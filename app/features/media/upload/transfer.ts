import type { JsonReply } from '~/lib/browser/fetch-json';
import type { AddMediaResult } from '../album/add-to-album.server';

export interface Transfer {
  memorialId: string;
  file: File;
  signal: AbortSignal;
  onProgress: (fraction: number) => void;
}

export type TransferResult = JsonReply<AddMediaResult>;

/** A connection that makes no progress for this many milliseconds is aborted and retried. */
export const stallTimeout = 90_000;
