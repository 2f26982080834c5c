// The entry of the child processes that do heavy work. It is built on its own, by vite.tasks.config.ts.
import { serveTasks } from '~/platform/heavy-work/serve-tasks.server';

serveTasks(import.meta.glob('../app/**/*.task.ts', { import: 'default' }));
