import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { checkout } from './run-command';

/** Runs `pawlight serve` as its own process, and resolves once it prints its address. */
export async function spawnServer(settings, { program, cwd } = checkout) {
  const child = spawn(program[0], [...program.slice(1), 'serve'], {
    cwd,
    env: { PATH: process.env.PATH, ...settings },
  });
  const exited = once(child, 'close');
  let output = '';

  const url = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        output += chunk;
        const ready = /ready at (\S+)/.exec(output);
        if (ready) resolve(ready[1]);
      });
    }
    void exited.then(([code]) => reject(new Error(`The server exited with ${code}:\n${output}`)));
  });

  return {
    url,
    pid: child.pid,
    output: () => output,
    async kill(signal: NodeJS.Signals = 'SIGKILL') {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}
