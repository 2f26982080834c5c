import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { ownPostgres } from './support/postgres';
import { setStage } from './support/stage';
import { verify } from './support/verify';
import { Workload } from './support/workload';

test('when one of two processes dies while it sizes a photo and sends mail, the other finishes both', async () => {
  const stage = await setStage({ DATABASE_URL: (await ownPostgres()).url });
  const survivor = await stage.start();
  const victim = await stage.start({ SMTP_URL: await stalledSmtp() });

  // With the survivor paused, every lease is the victim's.
  survivor.paused = process.kill(survivor.pid, 'SIGSTOP');
  const workload = new Workload(stage).start();
  const leased = stage.db
    .selectFrom('jobs')
    .select(['id', 'kind'])
    .where('kind', 'in', ['send-mail', 'size-photo'])
    .where('lease', 'is not', null);
  let held;
  await workload.until(async () => {
    if ((await leased.execute()).length < 2) return false;
    process.kill(victim.pid, 'SIGSTOP');
    held = await leased.execute();
    if (held.length < 2) process.kill(victim.pid, 'SIGCONT');
    return held.length === 2;
  });
  survivor.paused = !process.kill(survivor.pid, 'SIGCONT');
  await victim.kill();

  await verify('One of two processes dying in a job', stage, workload);
  expect(held.map(({ kind }) => kind).sort()).toEqual(['send-mail', 'size-photo']);
  const { id } = held.find(({ kind }) => kind === 'send-mail');
  const deliveries = stage.smtp.received.filter(({ headers }) => headers.get('message-id').includes(id));
  expect(deliveries).toHaveLength(1);
});

/** It greets and then says no more, which keeps its client in the middle of sending. */
async function stalledSmtp() {
  const server = createServer((socket) => socket.on('error', Boolean).resume().write('220 hello\r\n'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `smtp://127.0.0.1:${server.address().port}`;
}
