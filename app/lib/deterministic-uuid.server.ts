import { sha256 } from './token.server';

/** An id that follows from a request, so that sending the request again creates nothing twice. */
export function deterministicUuid(parts: unknown[]): string {
  return sha256(JSON.stringify(parts)).replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
}
