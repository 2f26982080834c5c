import { offlineMessage } from '~/lib/browser/fetch-json';
import { unexpectedError } from '~/lib/notice';
import type { Offering, OfferingCounts } from './candles-and-flowers/offering';
import type { Memory, MemoryErrors, MemoryInput, Wall } from './memories/memory';

/** The counts and the first page of each list, as one viewer sees them now. */
export interface TributeSnapshot {
  counts: OfferingCounts;
  wall: Wall;
  dedications: Wall;
  /** `Memorial.mediaRemovals`. A page that was loaded with a lower one may be showing what has since gone. */
  mediaRemovals: number;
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
  /** The response's, when a script sent the form. */
  status?: number;
  errors?: MemoryErrors;
  /** The candle or flower that the words were for. */
  offering?: Offering;
  /** The form that it is about, if that is neither a memory's nor a dedication's. */
  form?: 'thanks' | 'follow';
  /** The memory that the words were a reply to. */
  replyTo?: string;
  /** The address that was typed, for the form that follows the page. */
  email?: string;
  /** What was typed, returned so that a page without scripts can fill the form in again. */
  typed?: MemoryInput;
  /** Photos were attached. A page without scripts cannot refill a file input, so it asks for them again. */
  hadPhotos?: true;
}

export function describeFailure({ message, offline }: TributeFailure): string {
  return message || (offline ? offlineMessage() : unexpectedError());
}

/** The response to a candle, a flower, a new memory or an action on a memory. */
export interface TributeReply {
  counts?: OfferingCounts;
  change?: WallChange;
  /** Null once the note has been removed. */
  thanks?: Memory | null;
  /** What happened, where the page itself does not show it. */
  done?: string;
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
