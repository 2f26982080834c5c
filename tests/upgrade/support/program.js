import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** HTTPS, so that cookies have the names that they have on a real site. Nothing connects to it. */
export const baseUrl = 'https://localhost';

/**
 * The `pawlight` command that is built in `folder`, with only these settings. Its clock reads `time` now, in every
 * process that it starts.
 */
export function pawlightIn(folder, settings = {}, time = Date.now()) {
  const program = join(folder, 'bin/pawlight.js');
  const preload = (name) => ['--import', new URL(name, import.meta.url).href];
  const shift = time - Date.now();
  const env = {
    PATH: process.env.PATH,
    CLOCK_SHIFT_MS: String(shift),
    PORT: '0',
    BASE_URL: baseUrl,
    TRUST_PROXY: '1',
    LOG_LEVEL: 'warn',
    ...settings,
  };
  const start = [...preload('shift-clock.js'), ...(env.SQL_LOG ? preload('record-sql.js') : []), program];

  return {
    now: () => Date.now() + shift,

    /** Resolves to what the command printed, and rejects if it fails. */
    async run(...args) {
      return (await promisify(execFile)(process.execPath, [...start, ...args], { env })).stdout;
    },

    async serve() {
      const child = spawn(process.execPath, [...start, 'serve'], { env });
      const closed = once(child, 'close');
      let output = '';
      const url = await new Promise((resolve, reject) => {
        for (const stream of [child.stdout, child.stderr]) {
          stream.on('data', (chunk) => {
            output += chunk;
            const ready = /ready at (\S+)\s/.exec(output);
            if (ready) resolve(ready[1]);
          });
        }
        closed.then(([code]) => reject(new Error(`The server exited with ${code}:\n${output}`)), reject);
      });
      return {
        url,
        async stop() {
          child.kill('SIGTERM');
          await closed;
        },
      };
    },
  };
}
