import type { Memory, MemoryErrors, TypedMemory } from './memory';
import type { Counts } from './offering';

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
}

/** The answer to a candle, a flower, a memory or a verdict on one. */
export interface TributeReply {
  counts?: Counts;
  change?: WallChange;
  failure?: TributeFailure;
}

/** Sends a tribute's form. A real memorial sends it to the server; a sample answers on the spot. */
export type SendTribute = (form: Record<string, string>) => Promise<TributeReply>;
