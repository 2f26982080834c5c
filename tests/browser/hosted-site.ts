import { fork } from 'node:child_process';
import { once } from 'node:events';
import { withKnownFfmpeg } from '../support/known-ffmpeg';

/** Processes of site-host.js whose last site has stopped. */
const idleHosts = [];

/** Starts a site in an idle host process, or in a new one. Loading the build costs more than most tests do. */
export async function startHostedSite(settings) {
  const host = idleHosts.pop() ?? forkHost();
  const { child, exited } = host;
  const streams = [child.stdout, child.stderr];
  let output = '';
  let onOutput;
  const collect = (chunk) => {
    output += chunk;
    onOutput();
  };
  for (const stream of streams) stream.on('data', collect);

  const ask = (message, answer) =>
    new Promise<RegExpExecArray>((resolve, reject) => {
      onOutput = () => answer.test(output) && resolve(answer.exec(output));
      void exited.then(([code]) => reject(new Error(`The server exited with ${code}:\n${output}`)));
      child.send(message, () => undefined);
    });

  const [, url] = await ask({ settings: withKnownFfmpeg(settings) }, /Site started at (\S+)\n/);
  return {
    url,
    output: () => output,
    async stop() {
      if (child.killed) return;
      await ask({}, /Site stopped\n/);
      for (const stream of streams) stream.off('data', collect);
      idleHosts.push(host);
    },
    async kill() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}

function forkHost() {
  const child = fork(new URL('site-host.js', import.meta.url), {
    env: { PATH: process.env.PATH, NODE_ENV: 'production' },
    execArgv: ['--enable-source-maps'],
    silent: true,
  });
  return { child, exited: once(child, 'close') };
}
