import { createContext } from 'react-router';

/**
 * Identifies a request in the log and the metrics. It never includes the path, which can hold a token or an
 * unlisted memorial's URL.
 */
export interface Trace {
  readonly id: string;
  /** The pattern that matched, such as /memorial/:id. */
  route: string;
  /** Set when the request failed because the database, the disk or the file store is unavailable. */
  outage?: Error;
}

export const traceContext = createContext<Trace>();
