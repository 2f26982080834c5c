import { expect, test } from 'vitest';
import { EventStream } from './event-stream.server';

test('a reader that stalls is hung up on, with no more than 64 KB kept for it', async () => {
  let stream;
  const hungUp = new Promise<void>((resolve) => (stream = new EventStream(resolve)));
  for (let sent = 0; sent < 1000; sent++) stream.send(new Uint8Array(1024));
  await hungUp;
  expect((await new Response(stream.body).arrayBuffer()).byteLength).toBe(64 * 1024);
});
