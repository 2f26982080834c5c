import { pino, type Logger } from 'pino';
import type { Config } from './config.server';

export type Log = Logger;

export function createLog(config: Config): Log {
  return pino({
    level: config.LOG_LEVEL,
    base: undefined,
    timestamp: pino.stdTimeFunctions.isoTime,
    serializers: { err: describeError, path: redactSecrets, reason: redactSecrets },
  });
}

interface LoggedError {
  type: string;
  message: string;
  code?: unknown;
  stack?: string;
  cause?: LoggedError;
}

/** Logs only these fields, because drivers attach whole rows, recipients and connection strings to errors. */
export function describeError(error: unknown, depth = 0): LoggedError {
  if (!(error instanceof Error)) return { type: typeof error, message: redactSecrets(String(error)) };
  const { code } = error as NodeJS.ErrnoException;
  const message = quotesItsInput(error, code) ? error.message.replace(/".*"/s, '"…"') : error.message;
  return {
    type: error.constructor.name,
    message: redactSecrets(message),
    code,
    stack: redactSecrets((error.stack ?? '').replace(error.message, () => message)),
    ...(error.cause !== undefined && depth < 3 && { cause: describeError(error.cause, depth + 1) }),
  };
}

/** PostgreSQL quotes the value in a data exception, whose codes begin with 22, and so does `JSON.parse`. */
function quotesItsInput(error: Error, code: unknown): boolean {
  return error instanceof SyntaxError || (typeof code === 'string' && /^22\w{3}$/.test(code));
}

/**
 * Redacts credentials, email addresses, ids and tokens. A UUID keeps its first eight digits, which are enough
 * to find the row but not to open an unlisted page.
 */
export function redactSecrets(text: string): string {
  return text
    .slice(0, 8000)
    .replace(/(?<=:\/\/)[^\s/]+@/g, '…@')
    .replace(/[^\s<>"'(),/:…]{1,64}@(?=[\w-]+\.)/g, '…@')
    .replace(/(?<![\w-])([0-9a-f]{8})(-[0-9a-f]{4}){3}-[0-9a-f]{12}(?![\w-])/g, '$1…')
    .replace(/[\w-]{28,}/g, '…');
}
