import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { memoryMark } from '~/features/memorials/access/takedown-marks.server';
import { publish, rowsOf } from '../support/memorials';
import { startSite } from '../support/start-site';
import { downloadCopy, importCopy, sha256, zipOf } from './import-steps';
import { spawnSite } from './spawn-site';

/** Three rows share each instant, so that pages and batches end in the middle of one. */
async function addWritings({ db }, { id: memorial_id }, count, wordsOf) {
  for (let first = 0; first < count; first += 1000) {
    const rows = Array.from({ length: 1000 }, (_, at) => first + at).map((number) => ({
      id: randomUUID(),
      memorial_id,
      writer: 'browser:test',
      fingerprint: randomUUID(),
      name: `Friend ${number}`,
      status: { 3: 'waiting', 7: 'hidden' }[number % 10] ?? 'approved',
      created_at: new Date(Date.UTC(2024, 0, 1, 0, Math.floor(number / 3))).toISOString(),
      ...wordsOf(number),
    }));
    await db.insertInto('memories').values(rows).execute();
  }
}

const longText = (number) =>
  `${number} `.padEnd(2000, 'She’d wait at the gate, "always" [every day], {rain}.');

test('10,000 long memories and 100,000 names on candles go out and in again, through a small heap', async () => {
  // Less than memorial.json and index.html would take as strings. The process dies if it needs more.
  const site = await spawnSite({ NODE_OPTIONS: '--max-old-space-size=128' });
  const owner = await site.visitor().register();
  const memorial = await publish(owner);
  await addWritings(site, memorial, 10_000, (number) => ({ text: longText(number).trim() }));
  await addWritings(site, memorial, 100_000, () => ({ text: '', offering: 'candle' }));

  const { zip, copy, files } = await downloadCopy(owner, memorial);
  expect(new Set(copy.memories.map(({ text }) => text)).size).toBe(10_000);
  expect(new Set(copy.dedications.map(({ name }) => name)).size).toBe(100_000);
  const times = copy.dedications.map(({ writtenAt }) => writtenAt);
  expect(times.findIndex((time, at) => time < times[at - 1])).toBe(-1);
  expect(files['index.html'].toString().match(/\d+ She’d wait/g)).toHaveLength(8000);

  const other = await site.visitor().register();
  const [imported] = await importCopy(other, zip);
  const again = (await downloadCopy(other, imported)).copy;
  for (const list of ['memories', 'dedications'])
    expect(sha256(JSON.stringify(again[list])), list).toBe(sha256(JSON.stringify(copy[list])));
});

test('a takedown reaches the last memory of a long wall when its copy is imported', async () => {
  const site = await startSite();
  const owner = await site.visitor().register();
  const memorial = await publish(owner);
  await addWritings(site, memorial, 1000, () => ({ text: 'Unkind words' }));
  const { zip, copy } = await downloadCopy(owner, memorial);
  const unkind = copy.memories.filter((_, at) => at % 111 === 0);
  const takedown = { id: randomUUID(), kind: 'memory', target_id: 'gone', reason: 'Unkind' };
  await site.db
    .insertInto('takedowns')
    .values({ ...takedown, created_at: copy.exportedAt })
    .execute();
  const marks = unkind.map((memory) => ({
    takedown_id: takedown.id,
    mark: memoryMark(copy.publishedAt, memory),
  }));
  await site.db.insertInto('takedown_marks').values(marks).execute();

  await importCopy(owner, zip);
  const namesOf = (memories) => memories.map(({ name }) => name).sort();
  expect(namesOf((await rowsOf(site, 'memories')).filter((row) => row.taken_down))).toEqual(namesOf(unkind));
});

test('a zip of more than 100 memorials imports', async () => {
  const site = await startSite();
  const owner = await site.visitor().register();
  const { files } = await downloadCopy(owner, await publish(owner));
  const entries = Array.from({ length: 120 }, (_, at) => [`${at}/memorial.json`, files['memorial.json']]);
  const imported = await importCopy(owner, await zipOf(Object.fromEntries(entries)));
  expect(new Set(imported.map(({ id }) => id)).size).toBe(120);
  expect((await owner.get(imported.at(-1).path)).text).toContain('Bella');
});
