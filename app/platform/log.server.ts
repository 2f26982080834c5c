import { pino, type Logger } from 'pino';
import type { Config } from './config.server';

export type Log = Logger;

export function createLog(config: Config): Log {
  return pino({ level: config.LOG_LEVEL, base: undefined, timestamp: pino.stdTimeFunctions.isoTime });
}
