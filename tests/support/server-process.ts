import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { checkout } from './run-command';

/** Runs `pawlight serve` as its own process, and resolves once it prints its address. */
export async function spawnServer(settings, installation?) {
  const { ready, ...server } = launchServer(settings, installation);
  return { ...server, url: await ready };
}

/** The same, for a caller that may end it before it is ready. */
export function launchServer(settings, { program, cwd } = checkout) {
  const child = spawn(program[0], [...program.slice(1), 'serve'], {
    cwd,
    env: { PATH: process.env.PATH, ...settings },
  });
  const exited = once(child, 'close');
  let output = '';

  const ready = new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        output += chunk;
        const address = /ready at (\S+)/.exec(output);
        if (address) resolve(address[1]);
      });
    }
    void exited.then(([code]) => reject(new Error(`The server exited with ${code}:\n${output}`)));
  });

  return {
    ready,
    pid: child.pid,
    output: () => output,
    async kill(signal: NodeJS.Signals = 'SIGKILL') {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}
