import type { Memory, MemoryErrors, TypedMemory, Wall } from './memory';
import type { Counts } from './offering';

/** The counts and the wall's first page, as one viewer sees them now. */
export interface Snapshot {
  counts: Counts;
  wall: Wall;
}

export interface WallChange {
  id: string;
  /** Null when it is gone. */
  memory: Memory | null;
  count: number;
}

export interface TributeFailure {
  message: string;
  errors?: MemoryErrors;
  /** Handed back so that a page without scripts can show it again. */
  typed?: TypedMemory;
  /** Such a page cannot be handed its photos back, and has to ask for them. */
  hadPhotos?: true;
}

/** The answer to a candle, a flower, a memory or a verdict on one. */
export interface TributeReply {
  counts?: Counts;
  change?: WallChange;
  failure?: TributeFailure;
}

export interface AttachedPhotos {
  photos: File[];
  signal: AbortSignal;
  onProgress: (fraction: number) => void;
}

/** Sends a tribute's form. A real memorial sends it to the server; a sample answers on the spot. */
export type SendTribute = (form: Record<string, string>, attached?: AttachedPhotos) => Promise<TributeReply>;
