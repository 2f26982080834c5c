import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { memoryForm, shareMemory } from '../support/memorials';
import { jpegPhoto } from '../support/photos';
import { startS3 } from '../support/s3';
import { expectCalm, somePage } from './support/expect-calm';
import { plan } from './support/plan';
import { setStage } from './support/stage';
import { verify } from './support/verify';
import { Workload } from './support/workload';

test('while S3 is away words are still saved, photos are asked to wait, and none is lost', async () => {
  const s3 = await startS3();
  onTestFinished(s3.discard);
  const network = await relayTo(s3.settings.S3_ENDPOINT);
  const stage = await setStage({ ...s3.settings, S3_ENDPOINT: network.url });
  await stage.start();
  const workload = new Workload(stage).start();
  const { ledger, tally } = workload;
  await workload.until(() => ledger.photos.length > 0);

  for (const part of plan.restartS3 ? [network, s3] : [network]) {
    await workload.progress();
    const [photo] = ledger.photos;
    const { id, visitor } = somePage(workload, photo.memorialId);
    const path = `/memorial/${id}`;
    const { turnedAway } = tally;
    await part.stop();

    expect((await visitor.get(path)).status).toBe(200);
    expectCalm(await visitor.get(`${path}/media/${photo.id}/original`));
    const refused = await visitor.post(path, memoryForm('At the lake.', { 'lake.jpg': await jpegPhoto() }));
    expect(expectCalm(refused).text).toContain('At the lake.');
    const text = `Words alone, after ${tally.acknowledged} writes.`;
    ledger.memories.push({ id: (await shareMemory(visitor, { path }, text)).id, memorialId: id, text });

    await Promise.all([workload.until(() => tally.turnedAway > turnedAway), sleep(plan.awayMs)]);
    await part.start();
  }

  await verify('S3 away', stage, workload);
  expect(tally.dropped).toBe(0);
});

/** The network between the site and S3. Stopping it cuts transfers short and refuses new ones. */
async function relayTo(endpoint) {
  const sockets = new Set();
  const server = createServer((socket) => {
    sockets.add(socket);
    pipeline(socket, connect(Number(new URL(endpoint).port), '127.0.0.1'), socket, () =>
      sockets.delete(socket),
    );
  });
  const listen = (port) => once(server.listen(port, '127.0.0.1'), 'listening');
  function stop() {
    server.close();
    for (const socket of sockets) socket.destroy();
  }
  await listen(0);
  onTestFinished(stop);
  const { port } = server.address();
  return { url: `http://127.0.0.1:${port}`, stop, start: () => listen(port) };
}
