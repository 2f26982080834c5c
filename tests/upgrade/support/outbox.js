import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { simpleParser } from 'mailparser';

const parsed = new Map();

/** The mail that a site with no SMTP_URL has written. */
export function readOutbox(dataDir) {
  const folder = join(dataDir, 'outbox');
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.eml')) : [];
  return Promise.all(
    names.map(async (name) => {
      const path = join(folder, name);
      if (!parsed.has(path)) parsed.set(path, await simpleParser(readFileSync(path)));
      const { to, text } = parsed.get(path);
      return { to: to.value[0].address, text };
    }),
  );
}
