import { inLanguage } from '~/lib/language/in-language.server';
import { megabytes } from './budget.server';
import type { TaskCall, TaskReply } from './task-messages';

export type TaskModules = Record<string, () => Promise<(...args: unknown[]) => Promise<unknown>>>;

const collectAbove = megabytes(110);

/** The child's side: answers each call from the server. `modules` are keyed by their paths. */
export function serveTasks(modules: TaskModules): void {
  // Ctrl-C and service managers signal the whole group, while the server still has uploads to finish.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
  process.on('disconnect', () => process.exit());
  process.on('message', (call: TaskCall) => {
    void answer(modules, call).then((outcome) => {
      // V8 feels no pressure from buffers that native code allocated, and would keep them.
      if (process.memoryUsage.rss() > collectAbove) globalThis.gc?.();
      process.send?.({ ...outcome, memory: process.memoryUsage.rss() } satisfies TaskReply);
    });
  });
}

async function answer(
  modules: TaskModules,
  { name, args, language }: TaskCall,
): Promise<Omit<TaskReply, 'memory'>> {
  try {
    const [found, another] = Object.entries(modules).filter(([path]) => path.endsWith(`/${name}.task.ts`));
    if (!found || another) throw new Error(`There must be exactly one file named ${name}.task.ts`);
    const run = await found[1]();
    return { value: await inLanguage(language, () => run(...args)) };
  } catch (thrown) {
    const error: NodeJS.ErrnoException = thrown instanceof Error ? thrown : new Error(String(thrown));
    const { message, stack, code, syscall } = error;
    return { error: { message, stack, code, syscall } };
  }
}
