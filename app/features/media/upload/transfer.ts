import type { JsonReply } from '~/lib/browser/fetch-json';
import type { CaptureTopic } from '../capture/capture-ideas';
import type { UploadResult, ZipProgress } from '../zip/zip-report';

export interface Transfer {
  memorialId: string;
  file: File;
  capture?: CaptureTopic | undefined;
  signal: AbortSignal;
  onProgress: (fraction: number) => void;
  /** Called after each step of unpacking a zip but the last. */
  onUnpacking?: (progress: ZipProgress) => void;
}

export type TransferResult = JsonReply<UploadResult>;

/** To follow a query that has begun. */
export function captureQuery({ capture }: Transfer): string {
  return capture ? `&capture=${capture}` : '';
}

/** A connection that makes no progress for this many milliseconds is aborted and retried. */
export const stallTimeout = 90_000;
