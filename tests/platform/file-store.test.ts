import { createHash, randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readConfig } from '~/platform/config.server';
import { MissingFileError, newFileKey } from '~/platform/storage/file-store.server';
import { openStore } from '~/platform/storage/open-store.server';
import { sharedS3 } from '../support/s3';
import { freshSettings } from '../support/site';

const megabyte = 1024 * 1024;
const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

async function listed(store) {
  const found = [];
  for await (const file of store.list()) found.push(file);
  return found;
}

async function* inPieces(bytes, size = 100_000) {
  for (let start = 0; start < bytes.length; start += size) yield bytes.subarray(start, start + size);
}

describe('on disk', () => testStore({ S3_BUCKET: '' }));
describe.runIf(sharedS3)('on S3', () => testStore({}));

function testStore(overrides) {
  async function setUp() {
    const { settings, discard } = await freshSettings(overrides);
    onTestFinished(discard);
    const config = readConfig(settings);
    return { config, store: await openStore(config), key: newFileKey() };
  }

  test.each([0, 1, 8 * megabyte, 17 * megabyte + 3])(
    'a stream of %i bytes comes back whole',
    async (size) => {
      const { store, key } = await setUp();
      const bytes = randomBytes(size);
      await store.put(key, inPieces(bytes));
      expect(sha256(await buffer(await store.read(key)))).toBe(sha256(bytes));
      expect(sha256(await store.withLocalFile(key, (path) => readFile(path)))).toBe(sha256(bytes));
      expect(await store.size(key)).toBe(size);
      expect(await listed(store)).toEqual([{ name: key, bytes: size, modifiedAt: expect.any(Date) }]);
    },
  );

  test('a range includes both of its ends', async () => {
    const { store, key } = await setUp();
    await store.put(key, Buffer.from('0123456789'));
    const read = async (start, end) => String(await buffer(await store.read(key, { start, end })));
    expect([await read(0, 0), await read(2, 4), await read(7, 9)]).toEqual(['0', '234', '789']);
  });

  test('a removed file is missing, and removing it again does no harm', async () => {
    const { store, key } = await setUp();
    await store.put(key, Buffer.from('gone'));
    await store.remove(key);
    await store.remove(key);
    await expect(store.read(key)).rejects.toBeInstanceOf(MissingFileError);
    await expect(store.size(key)).rejects.toBeInstanceOf(MissingFileError);
    await expect(store.withLocalFile(key, async () => 'ran')).rejects.toBeInstanceOf(MissingFileError);
    expect(await listed(store)).toEqual([]);
    await store.ping();
  });

  test('a write whose source fails leaves nothing, and reports that failure', async () => {
    const { store, key } = await setUp();
    async function* failing() {
      yield* inPieces(Buffer.alloc(20 * megabyte));
      throw new Error('The source broke');
    }
    await expect(store.put(key, failing())).rejects.toThrow(/^The source broke/);
    expect(await listed(store)).toEqual([]);
  });

  test('a write that never ends cannot be read, is listed, and is removed by its key', async () => {
    const { store, key } = await setUp();
    let giveUp;
    async function* stalling() {
      yield* inPieces(Buffer.alloc(9 * megabyte));
      await new Promise((_resolve, reject) => (giveUp = reject));
    }
    const writing = store.put(key, stalling()).catch(() => 'failed');
    await expect
      .poll(async () => giveUp && (await listed(store)).map(({ name }) => name), { timeout: 60_000 })
      .toEqual([expect.stringMatching(new RegExp(`^${key}.*\\.partial$`))]);
    await expect(store.read(key)).rejects.toBeInstanceOf(MissingFileError);

    await store.remove(key);
    expect(await listed(store)).toEqual([]);
    giveUp(new Error('Given up'));
    expect(await writing).toBe('failed');
  });

  test('folders do not see each other, and a key cannot name a path', async () => {
    const { config, store, key } = await setUp();
    await (await openStore(config, 'uploads')).put(key, Buffer.from('a part'));
    expect(await listed(store)).toEqual([]);
    await expect(store.read(`../uploads/${key}`)).rejects.toThrow('Not a file key');
  });
}
