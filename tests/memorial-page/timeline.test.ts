import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { lockMemorial } from '~/features/memorials/lock-memorial.server';
import { addPhoto, edit, shareMemory } from '../support/memorials';
import { jpegPhoto } from '../support/photos';
import { startSite } from '../support/start-site';
import { withMemorial } from '../tributes/live/watch';

const lifetime = { birthDate: '2010-03-12', passingDate: '2024-01-05' };

async function addRows(site, memorial, dates, columns = {}) {
  const rows = dates.map((dated, position) => ({
    id: randomUUID(),
    memorial_id: memorial.id,
    collection: 'album',
    filename: 'photo.jpg',
    sha256: randomUUID(),
    width: 400,
    height: 300,
    color: '#888888',
    created_at: new Date().toISOString(),
    position,
    dated,
    ...columns,
  }));
  await site.db.insertInto('media').values(rows).execute();
  await lockMemorial(site.db, memorial.id);
}

async function timelineOf(visitor, { path }) {
  return /aria-labelledby="timeline-title".*?<\/section>/s.exec((await visitor.get(path)).body)?.[0] ?? '';
}

async function pictureDates(visitor, memorial) {
  return [...(await timelineOf(visitor, memorial)).matchAll(/<figcaption.*?dateTime="(.*?)"/gs)].map(
    ([, date]) => date,
  );
}

test('a photo takes its place from the date that the camera gave it', async () => {
  const { site, owner, memorial } = await withMemorial(lifetime);
  const photo = await addPhoto(owner, memorial, await jpegPhoto({ takenOn: '2010-05-08T10:00:00' }));
  expect(await timelineOf(site.visitor(), memorial)).toMatch(
    new RegExp(`was born.*8 weeks old.*${photo.id}.*13 years`),
  );
  await edit(owner, memorial, { showTimeline: 'off' });
  expect(await timelineOf(site.visitor(), memorial)).toBe('');
});

test('only dated album pictures from the lifetime are used, and the owner is told of the rest', async () => {
  const { site, owner, memorial } = await withMemorial(lifetime);
  await addRows(site, memorial, [null, null, '1980-01-01', '2010-02', '2010-03-11', '2024-01-06']);
  await addRows(site, memorial, ['2015-01-01'], { kind: 'audio' });
  await addRows(site, memorial, ['2016-01-01'], {
    collection: 'memory',
    memory_id: (await shareMemory(owner, memorial, 'Hello')).id,
  });
  expect(await timelineOf(site.visitor(), memorial)).toBe('');

  await addRows(site, memorial, ['2010', '2010-03', '2024', '2024-01-05']);
  await addRows(site, memorial, ['2018-07-04'], { kind: 'video' });
  expect(await pictureDates(site.visitor(), memorial)).toEqual([
    '2010-03',
    '2010',
    '2018-07-04',
    '2024',
    '2024-01-05',
  ]);
  expect((await owner.get(memorial.path)).body).toContain(
    'leaves out 2 pictures with no date, and 4 pictures dated before the birth or after the passing',
  );
  expect((await site.visitor().get(memorial.path)).body).not.toContain('leaves out');
});

test.each([lifetime, {}])('a thousand photos give a few from each year, well apart (%o)', async (dates) => {
  const { site, memorial } = await withMemorial(dates);
  const everyFifthDay = Array.from({ length: 1000 }, (_, step) =>
    new Date(Date.UTC(2010, 2, 12 + step * 5)).toISOString().slice(0, 10),
  );
  await addRows(site, memorial, [
    ...everyFifthDay,
    ...(dates.birthDate ? ['1980', '2010-01', '2024-06', '2025'] : []),
  ]);

  const shown = await pictureDates(site.visitor(), memorial);
  expect(shown).toHaveLength(14 * 3);
  expect([shown[0], shown.at(-1)]).toEqual([everyFifthDay[0], everyFifthDay.at(-1)]);
  const gaps = shown
    .slice(1)
    .map((date, index) => (Date.parse(date) - Date.parse(shown[index])) / 86_400_000);
  expect(Math.min(...gaps)).toBeGreaterThan(80);
  expect(Math.max(...gaps)).toBeLessThan(180);
});

test.each(['bella', 'max', 'buddy'])('the sample %s has a timeline and the small things', async (name) => {
  const visitor = (await startSite()).visitor();
  const sample = { path: `/sample-memorial/sample-${name}` };
  expect(await pictureDates(visitor, sample)).toHaveLength(3);
  expect((await visitor.get(sample.path)).body).toMatch(/came home.*Favorite Things.*Before I Forget/s);
});
