import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';
import { freshBucket, sharedS3 } from '../support/s3';

/** A fresh bucket behind a network that a test can break. `settings` reach it through that network. */
export async function bucketBehindRelay() {
  const bucket = await freshBucket(sharedS3);
  const sockets = new Set<Socket>();
  const server = createServer((near) => {
    sockets.add(near);
    near.on('error', () => undefined).on('close', () => sockets.delete(near));
    if (relay.state === 'refusing') near.destroy();
    if (relay.state === 'silent') near.resume();
    if (relay.state !== 'well') return;
    const far = connect(Number(new URL(sharedS3.S3_ENDPOINT).port), '127.0.0.1');
    far.on('error', () => near.destroy());
    near.on('close', () => far.destroy());
    near.pipe(far).pipe(near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const relay = {
    state: 'well',
    sockets,
    settings: { ...bucket.settings, S3_ENDPOINT: `http://127.0.0.1:${server.address().port}` },
    /** Cuts every connection, and treats new ones as `state` says. */
    become(state: 'well' | 'refusing' | 'silent') {
      relay.state = state;
      for (const socket of sockets) socket.destroy();
    },
  };
  onTestFinished(async () => {
    relay.become('refusing');
    server.close();
    await bucket.discard();
  });
  return relay;
}
