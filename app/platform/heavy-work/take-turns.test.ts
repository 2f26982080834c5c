import { PassThrough, Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { inTurnsOf } from './take-turns.server';

async function read(group, source, into) {
  for await (const chunk of inTurnsOf(group)(source)) into.push(chunk);
}

test('one memorial’s upload is read as fast as all of another’s together', async () => {
  const order = [];
  const groups = [...Array(20).fill('busy'), 'quiet'];
  await Promise.all(groups.map((group) => read(group, Readable.from([group, group, group]), order)));
  expect(order).toHaveLength(63);
  expect(order.slice(0, 6).sort()).toEqual(['busy', 'busy', 'busy', 'quiet', 'quiet', 'quiet']);
});

test('a sender who stalls holds up no other upload to the same memorial', async () => {
  const [stalled, chunks] = [new PassThrough({ objectMode: true }), []];
  stalled.write('first');
  const stalling = read('family', stalled, []);
  await read('family', Readable.from(['a', 'b', 'c']), chunks);
  expect(chunks).toEqual(['a', 'b', 'c']);
  stalled.end();
  await stalling;
});
