import type { Language } from '~/lib/language/languages';

export interface TaskCall {
  /** The task's file name, without `.task.ts`. */
  name: string;
  args: unknown[];
  /** That of the caller. */
  language: Language;
}

export interface TaskReply {
  value?: unknown;
  /** Copying an `Error` to another process would lose its code. */
  error?: Pick<NodeJS.ErrnoException, 'message' | 'stack' | 'code' | 'syscall'>;
  /** What the process holds now that the task has ended, in bytes. */
  memory: number;
}
