import { once } from 'node:events';
import { PassThrough, Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { expect, test, vi } from 'vitest';
import { EventStream } from './event-stream.server';

test('a reader that stalls is hung up on, with no more than 64 KB kept for it', async () => {
  const [stream, stalled] = [new EventStream(), new Writable({ write: () => undefined })];
  stream.pipeTo(stalled);
  for (let sent = 0; sent < 1000; sent++) stream.send(new Uint8Array(1024));
  expect(stalled.writableLength).toBe(64 * 1024);
  await once(stalled, 'close');
});

test('an event that comes before the head is written is sent after it', async () => {
  const [stream, outlet] = [new EventStream(), new PassThrough()];
  stream.send(Buffer.from('first '));
  stream.pipeTo(outlet);
  stream.send(Buffer.from('second'));
  stream.end();
  expect(await text(outlet)).toBe('first second');
});

test('a visitor who left before the head was written gives their place back', async () => {
  const [stream, outlet, ending] = [new EventStream(), new PassThrough(), vi.fn()];
  stream.onEnd(ending);
  await once(outlet.destroy(), 'close');
  stream.pipeTo(outlet);
  expect(ending).toHaveBeenCalledOnce();
});
