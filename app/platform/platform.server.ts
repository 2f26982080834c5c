import type { Config } from './config.server';
import type { Replacements } from './content-folder.server';
import type { Database } from './database/database.server';
import type { Ffmpeg } from './ffmpeg.server';
import type { Live } from './live/live.server';
import type { Log } from './log.server';
import type { Mailer } from './mail/mailer.server';
import type { FileStore } from './storage/file-store.server';

/** The adapters, built once at start-up and passed to whatever needs them. */
export interface Platform {
  config: Config;
  /** The origin for links in mail and metadata. Never taken from a request's Host header. */
  baseUrl: string;
  secret: string;
  db: Database;
  files: FileStore;
  ffmpeg: Ffmpeg | null;
  live: Live;
  mailer: Mailer;
  log: Log;
  replacements: Replacements;
}
