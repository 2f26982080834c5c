import { createContext } from 'react-router';

/** What the log and the metrics call one request. Never its path, which can hold a token or an unlisted address. */
export interface Trace {
  readonly id: string;
  /** The pattern that matched, such as /memorial/:id. */
  route: string;
  /** Set when it failed because the database, the disk or the store is away. */
  outage?: Error;
}

export const traceContext = createContext<Trace>();
