import { describeFailure } from '~/features/admin/backups/describe-failure.server';
import type { Progress } from '~/features/admin/backups/progress';
import { formatBytes } from '~/features/media/limits';
import { second } from '~/lib/dates/time';
import { StartupError } from '~/platform/config.server';

const signals = ['SIGINT', 'SIGTERM'];

/**
 * Shows progress on standard error: one redrawn line on a terminal, and a line every ten seconds elsewhere.
 * The first Ctrl+C aborts `work` and lets it clean up. If `work` fails, `failure` is printed before the
 * reason.
 */
export async function withProgress<T>(failure: string, work: (progress: Progress) => Promise<T>): Promise<T> {
  const { stderr } = process;
  const stopper = new AbortController();
  const stop = (): void => stopper.abort();
  for (const signal of signals) process.once(signal, stop);

  let current = { stage: '', total: 0, done: 0 };
  const show = (): void => {
    const { stage, total, done } = current;
    if (!stage) return;
    const percent = Math.min(100, Math.floor((100 * done) / total));
    const amount = total ? `: ${percent}% of ${formatBytes(total)}` : done ? `: ${formatBytes(done)}` : '';
    stderr.write(stderr.isTTY ? `\r${stage}${amount}\x1b[K` : `${stage}${amount}\n`);
  };
  const timer = setInterval(show, stderr.isTTY ? second / 5 : 10 * second);

  try {
    return await work({
      signal: stopper.signal,
      begin(stage, total = 0) {
        current = { stage, total, done: 0 };
        if (stderr.isTTY) show();
      },
      advance(bytes) {
        stopper.signal.throwIfAborted();
        current.done += bytes;
      },
    });
  } catch (error) {
    throw new StartupError(`${failure}\n${describeFailure(error)}`, { cause: error });
  } finally {
    clearInterval(timer);
    if (stderr.isTTY) stderr.write('\r\x1b[K');
    for (const signal of signals) process.off(signal, stop);
  }
}
