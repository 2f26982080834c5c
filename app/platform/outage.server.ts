import { isDiskFull } from './storage/disk-space.server';
import { StorageUnavailableError } from './storage/file-store.server';

const network = /^(ECONN(REFUSED|RESET|ABORTED)|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH)$/;
const disk = /^(EIO|EROFS|SQLITE_(IOERR|BUSY|READONLY|CANTOPEN).*)$/;
/**
 * PostgreSQL's codes for a failed connection, insufficient resources, shutting down or starting up, and being
 * read-only after a failover.
 */
const postgres = /^(0800.|53...|57P0[123]|25006)$/;
/** `pg` gives these errors no code, so they are matched by message. */
const lostConnection =
  /^(Connection terminated|Client has encountered a connection error|timeout exceeded when trying to connect)/;

/**
 * Whether the database, the disk or the file store is unavailable, so that the same request may work later.
 */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code } = error as NodeJS.ErrnoException;
  return (
    isDiskFull(error) ||
    [network, disk, postgres].some((codes) => codes.test(String(code))) ||
    lostConnection.test(error.message) ||
    error instanceof StorageUnavailableError ||
    isOutage(error.cause)
  );
}
