import type { OfferingCounts } from './candles-and-flowers/offering';
import type { Memory, MemoryErrors, MemoryInput, Wall } from './memories/memory';

/** The counts and the wall's first page, as one viewer sees them now. */
export interface TributeSnapshot {
  counts: OfferingCounts;
  wall: Wall;
  /** `Memorial.mediaRemovals`. A page that was loaded with a lower one may be showing what has since gone. */
  mediaRemovals?: number;
}

export interface WallChange {
  id: string;
  /** Null when the memory is no longer on this viewer's wall. */
  memory: Memory | null;
  count: number;
}

export interface TributeFailure {
  message: string;
  /** No answer came. */
  offline?: boolean;
  errors?: MemoryErrors;
  /** What was typed, returned so that a page without scripts can fill the form in again. */
  typed?: MemoryInput;
  /** Photos were attached. A page without scripts cannot refill a file input, so it asks for them again. */
  hadPhotos?: true;
}

/** The response to a candle, a flower, a new memory or an action on a memory. */
export interface TributeReply {
  counts?: OfferingCounts;
  change?: WallChange;
  /** The memory had been sent before, so nothing was added. */
  repeated?: boolean;
  /** Sent back with the intent `undo`, it reverses this decision. */
  undo?: string;
  failure?: TributeFailure;
}

export interface AttachedPhotos {
  photos: File[];
  signal: AbortSignal;
  onProgress: (fraction: number) => void;
}

/** Sends a tribute's form. A real memorial posts it to the server; a sample fakes the reply locally. */
export type SendTribute = (form: Record<string, string>, attached?: AttachedPhotos) => Promise<TributeReply>;
