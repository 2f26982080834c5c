import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { makeZip } from '../../../../tests/support/zips';
import { withZip } from './open-zip.server';

/** A zip whose first entry is a long run of empty deflate blocks. The next `sharers` entries point at that run too. */
async function zipOfEmptyBlocks(sharers) {
  const run = Buffer.from(`${'000000ffff'.repeat(2000)}010000ffff`, 'hex');
  const zip = await makeZip({ 'a.json': run, 'b.json': '', 'c.json': '' }, { compress: false });
  for (const name of ['a.json', 'b.json', 'c.json'].slice(0, sharers + 1)) {
    const record = zip.subarray(zip.lastIndexOf(name) - 46);
    record.writeUInt16LE(8, 10);
    record.fill(0, 16, 28).fill(0, 42, 46).writeUInt32LE(run.length, 20);
  }
  return { bytes: zip.length, read: (start, end) => Readable.from([zip.subarray(start, end)]) };
}

test.each([true, false])(
  'entries that share packed bytes spoil the zip (forgiving: %s)',
  async (forgiving) => {
    const opening = withZip(await zipOfEmptyBlocks(2), { maxEntries: 10, forgiving }, () =>
      Promise.resolve(),
    );
    await expect(opening).rejects.toMatchObject({ problem: { kind: 'unreadable' } });
  },
);

test('an entry that is mostly empty blocks is not read', async () => {
  const reading = withZip(await zipOfEmptyBlocks(0), { maxEntries: 10 }, (zip) => text(zip.read('a.json')));
  await expect(reading).rejects.toMatchObject({ problem: { kind: 'damaged' } });
});
