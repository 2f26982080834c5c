import { randomBytes } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { crc32, inflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import yauzl from 'yauzl';
import { writeZip } from './zip-writer.server';

function source(path, content, chunkSize = 1000) {
  return {
    path,
    bytes: content.length,
    *open() {
      for (let at = 0; at < content.length; at += chunkSize) yield content.subarray(at, at + chunkSize);
    },
  };
}

/** Reads from the front and never looks at the directory, as Java's ZipInputStream does. */
function readAsStream(zip) {
  const files = {};
  for (let at = 0; zip.readUInt32LE(at) === 0x04034b50;) {
    expect(zip.readUInt16LE(at + 8), 'Only a deflated entry may have its sizes after it').toBe(8);
    const start = at + 30 + zip.readUInt16LE(at + 26);
    const { buffer: content, engine } = inflateRawSync(zip.subarray(start), { info: true });
    const end = start + engine.bytesWritten;
    expect([4, 8, 12].map((offset) => zip.readUInt32LE(end + offset))).toEqual([
      crc32(content),
      end - start,
      content.length,
    ]);
    files[zip.toString('utf8', at + 30, start)] = content.toString('hex');
    at = end + 16;
  }
  return files;
}

test.each([1000, 65_535, 200_000])(
  'a zip written in chunks of %d has its announced length and reads as a stream',
  async (chunkSize) => {
    const contents = [0, 1, 65_535, 65_536, 131_070, 150_000].map((size) => [
      `Zoë/${size}`,
      randomBytes(size),
    ]);
    const { length, chunks } = await writeZip(() =>
      contents.map(([path, content]) => source(path, content, chunkSize)),
    );
    const zip = await buffer(chunks);
    expect(zip).toHaveLength(length);
    expect(readAsStream(zip)).toEqual(
      Object.fromEntries(contents.map(([path, content]) => [path, content.toString('hex')])),
    );
  },
);

test('a zip of more entries than the plain format can count says how many it has', async () => {
  const sources = Array.from({ length: 65_540 }, (_, at) => source(String(at), Buffer.alloc(0)));
  const zip = await buffer((await writeZip(() => sources)).chunks);
  const opened = await new Promise((resolve, reject) =>
    yauzl.fromBuffer(zip, { lazyEntries: true }, (error, file) => (error ? reject(error) : resolve(file))),
  );
  expect(opened.entryCount).toBe(65_540);
});

test.each([9, 11])('a file of 10 bytes that was recorded as %d fails', async (bytes) => {
  const { chunks } = await writeZip(() => [{ ...source('a', Buffer.alloc(10)), bytes }]);
  await expect(buffer(chunks)).rejects.toThrow('its recorded size');
});
