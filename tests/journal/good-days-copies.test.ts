import { expect, test } from 'vitest';
import { bytesPerDay, maxCalendarBytes } from '~/features/journal/good-days/limits';
import { downloadCopy, importCopy, sendCopy, zipOf } from '../keepsakes/import-steps';
import { unzip } from '../keepsakes/unzip';
import { edit, rowsOf } from '../support/memorials';
import { daysAgo, mark, named, send, setUp } from './good-days-steps';

const date = daysAgo(2);

async function setUpWithDays() {
  const world = await setUp();
  const { ann, sam, page } = world;
  await edit(ann, page, { 'favorite.toy': 'Rope' });
  await mark(ann, page, {
    date,
    mood: 'good',
    note: 'Zoomies\n“twice” 🐾',
    tick: 'Rope',
    newThing: 'Napped',
  });
  await mark(sam, page, { date, mood: 'hard', note: 'Restless', removeThing: 'Rope' });
  return world;
}

test('the complete copy has everyone’s days, the copy for sharing has none, and an import keeps them apart', async () => {
  const { site, ann, sam, page } = await setUpWithDays();
  const holding = (files) => Object.keys(files).filter((name) => /Zoomies|Restless|Napped/.test(files[name]));
  expect(holding((await downloadCopy(ann, page, 'sharing')).files)).toEqual([]);
  const { zip, files } = await downloadCopy(ann, page);
  expect(holding(files)).toEqual(['good-days.json', 'good-days.txt']);
  expect(String(files['good-days.txt'])).toContain('  Sam: Hard\r\n    Restless');

  const key = crypto.randomUUID();
  const [again] = await importCopy(ann, zip, key);
  await importCopy(ann, zip, key);
  expect(String((await downloadCopy(ann, again)).files['good-days.json'])).toBe(
    String(files['good-days.json']),
  );
  expect(await mark(ann, again, { date, mood: 'mixed' })).toMatchObject({ note: 'Zoomies\n“twice” 🐾' });

  const bo = await named(site, 'Bo');
  const [bos] = await importCopy(bo, zip);
  await mark(bo, bos, { date, mood: 'mixed' });
  expect((await bo.get(`${bos.path}/good-days?day=${date}`)).text).toContain(
    'Ann: a good day. Sam: a hard day. Bo: a mixed day.',
  );

  const accountCopy = async (person) => unzip((await person.get('/account/copy')).bytes);
  expect([...(await accountCopy(ann)).keys()]).toContain('pages/bella/good-days.json');
  expect(JSON.parse((await accountCopy(sam)).get('account.json').content).goodDaysMarked).toEqual([
    [{ date, mood: 'hard', note: 'Restless', ticks: [] }],
  ]);
});

test('a calendar stops growing while its copy can still be imported', async () => {
  const { site, ann, sam, page } = await setUp();
  await mark(sam, page, { date, mood: 'good' });
  const [{ id: calendar_id }] = await rowsOf(site, 'good_day_calendars');
  // Quotation marks double in JSON, and nothing grows more.
  const row = { calendar_id, mood: 'mixed', note: '"'.repeat(5000), ticks: '[]', updated_at: '' };
  const length = Math.floor(maxCalendarBytes / (bytesPerDay + 5002));
  const rows = Array.from({ length }, (_, count) => ({ ...row, date: daysAgo(3 + count) }));
  await site.db.insertInto('good_days').values(rows).execute();

  const replies = [];
  for (let count = 2; count < 10; count++)
    replies.push((await send(ann, page, { date: daysAgo(count), note: '"'.repeat(500) })).json());
  expect(replies[0]).toHaveProperty('day');
  expect(replies.at(-1).message).toContain('This calendar is full');
  expect((await mark(sam, page, { date, mood: 'hard' })).mood).toBe('hard');

  const before = (await rowsOf(site, 'good_days')).length;
  await importCopy(ann, (await downloadCopy(ann, page)).zip);
  expect(await rowsOf(site, 'good_days')).toHaveLength(2 * before);
});

test('a damaged good-days.json is refused by name, and nothing is imported', async () => {
  const { site, ann, page } = await setUpWithDays();
  const { files } = await downloadCopy(ann, page);
  const json = String(files['good-days.json']);
  for (const [changed, message] of [
    [json.slice(0, -20), 'good-days.json in this zip is damaged'],
    [json.replace('"hard"', '"awful"'), 'people[1].days[0].mood'],
    [json.replace(date, '2999-01-01'), 'people[0].days[0].date'],
    [json.replace('Restless', 'x'.repeat(20_001)), 'It is too long'],
    [json.replace('"version": 1', '"version": 2'), 'newer version'],
  ]) {
    const response = await sendCopy(
      ann,
      await zipOf({ 'memorial.json': files['memorial.json'], 'good-days.json': changed }),
    );
    expect(response.json().message).toContain(message);
  }
  expect(await rowsOf(site, 'memorials')).toHaveLength(1);
});
