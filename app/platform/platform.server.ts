import type { Config } from './config.server';
import type { Replacements } from './content-folder.server';
import type { Database } from './database/database.server';
import type { Ffmpeg } from './ffmpeg.server';
import type { LiveHub } from './live/live-hub.server';
import type { Log } from './log.server';
import type { Mailer } from './mail/mailer.server';
import type { FileStore } from './storage/file-store.server';

/** What a command needs to work on a site without serving it. */
export interface SiteData {
  config: Config;
  db: Database;
  files: FileStore;
  log: Log;
}

/** The adapters, built once at start-up and passed to whatever needs them. */
export interface Platform extends SiteData {
  /** The origin for links in mail and metadata. Never taken from a request's Host header. */
  baseUrl: string;
  secret: string;
  /** The parts of unfinished uploads, kept apart from `files`. */
  uploadParts: FileStore;
  ffmpeg: Ffmpeg | null;
  live: LiveHub;
  mailer: Mailer;
  replacements: Replacements;
}
