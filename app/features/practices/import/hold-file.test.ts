import { expect, test } from 'vitest';
import { holdFile } from './hold-file.server';
import { maxFileBytes } from './limits';
import { busy } from './refusal';

function hold(bytes: number, work) {
  const body = new FormData();
  body.set('file', new Blob([Buffer.alloc(bytes)]), 'pets.csv');
  return holdFile(new Request('http://localhost/', { method: 'POST', body }), work);
}

test('three of the largest files are held at once, and their room is freed even by a failure', async () => {
  const size = async (bytes) => bytes.length;
  const holdWhile = (work) => () => hold(maxFileBytes, work);
  const oneMore = async () => {
    expect(await hold(1, size)).toEqual(busy());
    throw new Error('The reading failed.');
  };
  await expect(holdWhile(holdWhile(holdWhile(oneMore)))()).rejects.toThrow('The reading failed.');
  expect(await hold(1, size)).toBe(1);
});
