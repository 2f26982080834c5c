import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { readPdf } from '../keepsakes/read-pdf';
import { findWordsOfDeath } from '../support/words-of-death';
import { daysAgo, mark, setUp } from './good-days-steps';

async function print(person, path, query = '') {
  const { pages, text } = readPdf((await person.get(`${path}/pdf?${query}`)).bytes);
  expect(pages).toHaveLength(1);
  return { ...pages[0], text };
}

test('the page has the pet, and the recent weeks of each person, or earlier ones on request', async () => {
  const { ann, sam, page, path } = await setUp({ birthDate: daysAgo(12 * 366) });
  await mark(ann, page, {
    date: daysAgo(27),
    mood: 'good',
    note: '#panic("x") *Ate* well',
    tick: 'Sat in the sun',
  });
  await mark(sam, page, { date: daysAgo(1), mood: 'hard', note: 'Coughed at night' });
  await mark(sam, page, { date: daysAgo(60), note: 'Long ago' });

  const { text, size } = await print(ann, path);
  for (const words of [
    'Bella',
    'Dog',
    'Age: 12 years',
    'Ann',
    'Sam',
    'Sat in the sun',
    '#panic("x") *Ate* well',
    'Coughed at night',
    'Labored breathing',
  ])
    expect(text).toContain(words);
  expect(text).not.toMatch(/Long ago|Left out/);
  expect([size, findWordsOfDeath(text)]).toEqual([[612, 792], []]);

  const earlier = await print(ann, path, `paper=a4&until=${daysAgo(60)}`);
  expect([earlier.size, earlier.text.includes('Long ago'), earlier.text.includes('Coughed')]).toEqual([
    [595, 842],
    true,
    false,
  ]);
});

test('with the most people and the longest notes it is one page, and says what it left out', async () => {
  const { site, ann, page, path } = await setUp({ petName: 'W'.repeat(80) });
  for (let person = 0; person < 20; person++) {
    const id = randomUUID();
    const calendar = {
      id,
      memorial_id: page.id,
      imported_name: 'M'.repeat(80),
      created_at: String(100 + person),
    };
    await site.db.insertInto('good_day_calendars').values(calendar).execute();
    const days = Array.from({ length: 35 }, (_, count) => ({
      ...{ calendar_id: id, date: daysAgo(count), mood: 'mixed', updated_at: '' },
      note: `Note${person}x${count} ${'word\n'.repeat(100)}`.slice(0, 500),
      ticks: JSON.stringify(Array.from({ length: 16 }, (_, number) => `Thing ${number}`)),
    }));
    await site.db.insertInto('good_days').values(days).execute();
  }
  const { text } = await print(ann, path);
  expect(text).toContain('Note0x0');
  expect(text).toContain('Left out for lack of room');
  expect((await ann.post(`${path}/save`, { mood: 'good' })).json().message).toContain('up to 20 people');
});
