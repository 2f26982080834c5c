import type { Language } from '~/lib/language/languages';
import type { Trace } from '~/platform/http/trace.server';
import type { StoredResponse } from './stored-response';

/** All of a request that a cached response may depend on. */
export interface CacheableRequest {
  origin: string;
  path: string;
  query: string;
  cookie: string;
  /** Null for a picture, which is the same in every language. */
  language: Language | null;
  trace: Trace;
}

/**
 * Answers one kind of GET from memory, and names its route in the trace. It returns undefined for another kind, and
 * resolves to null when the app must answer, which includes every denial.
 */
export type CacheRule = (request: CacheableRequest) => Promise<StoredResponse | null> | undefined;
