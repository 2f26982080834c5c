import { parse } from 'node-html-parser';
import { expect, test } from 'vitest';
import { runJob } from '../dashboard/steps';
import { controlClock } from '../support/clock';
import { letIn } from '../support/family';
import { edit, rowsOf } from '../support/memorials';
import { readForm } from '../support/read-form';
import { findWordsOfDeath } from '../support/words-of-death';
import { daysAgo, mark, sayGoodbye, send, setUp, storedDays } from './good-days-steps';

const date = daysAgo(3);
const ticksOffered = (html) =>
  parse(html)
    .querySelectorAll('input[name=tick]')
    .map((input) => input.getAttribute('value'));
const erasable = (html) =>
  Object.fromEntries(
    parse(html)
      .querySelectorAll('button[name=erase]')
      .map((button) => [button.text, button.getAttribute('value')]),
  );

test('each owner’s days are apart and shown together, and the page knows nothing of them', async () => {
  const { site, ann, sam, page, path } = await setUp();
  const before = await rowsOf(site, 'memorials');
  await mark(ann, page, { date, mood: 'good', note: 'Stole <b>toast</b>\n\n  twice', tick: 'Ate' });
  await mark(sam, page, { date, mood: 'hard', newThing: 'Sat in the sun' });

  const shown = await sam.get(`${path}?day=${date}`);
  expect(shown.text).toContain('Ann: a good day. Sam: a hard day.');
  expect(shown.body).toContain('Stole &lt;b&gt;toast&lt;/b&gt;\n\n  twice');
  expect(shown.text).not.toContain('Lee');
  expect(shown.text).toContain('twelve hours without eating');
  expect(shown.headers.get('cache-control')).toContain('no-store');
  expect(findWordsOfDeath(shown.text)).toEqual([]);
  expect(await rowsOf(site, 'memorials')).toEqual(before);
  expect((await ann.get(page.path)).body).not.toMatch(/Stole|Sat in the sun/);
});

test('two tabs that add to one note do not repeat what both began with', async () => {
  const { ann, page } = await setUp();
  const noteWas = 'Ate ham. Gave 2.5 mg at 8.';
  await mark(ann, page, { date, note: noteWas });
  await mark(ann, page, { date, noteWas, note: `${noteWas} Fell off the chair.` });
  const { note } = await mark(ann, page, { date, noteWas, note: `${noteWas} Drank water. Ate ham.` });
  expect(note).toBe('Ate ham. Gave 2.5 mg at 8. Fell off the chair.\n\nDrank water. Ate ham.');
});

test('a save changes only what it names, and a note from a stale tab is joined to the newer one', async () => {
  const { site, ann, page } = await setUp();
  await mark(ann, page, { date, mood: 'good', note: 'Morning', tick: ['Ate', 'Walked'] });
  expect(await mark(ann, page, { date, mood: 'mixed' })).toEqual({
    date,
    mood: 'mixed',
    note: 'Morning',
    ticks: ['Ate', 'Walked'],
  });
  const stale = { date, note: 'Evening', noteWas: '', tick: 'Purred', wasTicked: 'Ate' };
  for (let time = 0; time < 2; time++)
    expect(await mark(ann, page, stale)).toEqual({
      date,
      mood: 'mixed',
      note: 'Morning\n\nEvening',
      ticks: ['Walked', 'Purred'],
    });

  await mark(ann, page, {
    date,
    mood: 'none',
    note: '',
    noteWas: 'Morning\r\n\r\nEvening',
    wasTicked: ['Walked', 'Purred'],
  });
  expect(await storedDays(site)).toEqual([]);
});

test('today is the person’s own, also without scripts in a form from before midnight', async () => {
  const { site, ann, sam, page, path } = await setUp();
  const clock = controlClock();
  const [today, tomorrow] = [daysAgo(-1), daysAgo(-2)];
  // It is 21:00 in Honolulu on the day before `tomorrow`, which has begun in UTC.
  clock.pass(Date.parse(`${tomorrow}T07:00Z`) - Date.now());
  expect((await send(ann, page, { date: tomorrow, mood: 'good', timeZone: 'Pacific/Honolulu' })).status).toBe(
    422,
  );
  await mark(sam, page, { date: tomorrow, mood: 'hard', timeZone: 'Asia/Tokyo' });

  const formNow = async () => readForm((await ann.get(path)).body, 'day-form');
  await ann.post(path, [...(await formNow()), ['chosenZone', 'Etc/GMT+10'], ['mood', 'good']]);
  const leftOpen = await formNow();
  expect(leftOpen).toContainEqual(['date', today]);
  clock.pass(4 * 3_600_000);
  await ann.post(path, [...leftOpen, ['mood', 'mixed']]);
  expect(await storedDays(site)).toEqual([
    [today, 'good', ''],
    [tomorrow, 'hard', ''],
    [tomorrow, 'mixed', ''],
  ]);
});

test('what is past a limit is refused whole, and a form without scripts keeps it', async () => {
  const { site, ann, page, path } = await setUp();
  const note = '🐾'.repeat(501);
  const refused = await ann.post(`${path}?day=${date}`, {
    date,
    mood: 'good',
    note,
    noteWas: '',
    newThing: 'Sat',
  });
  expect([refused.status, refused.text]).toEqual([422, expect.stringContaining('Please shorten it by 1.')]);
  expect(readForm(refused.body, 'day-form')).toEqual(
    expect.arrayContaining([
      ['note', note],
      ['mood', 'good'],
      ['newThing', 'Sat'],
    ]),
  );
  for (const fields of [
    { date: '2025-02-30' },
    { date: daysAgo(-2) },
    { date, tick: 'x'.repeat(201) },
    { date, tick: Array.from({ length: 31 }, (_, number) => `Thing ${number}`) },
    { date, newThing: 'x'.repeat(41) },
  ])
    expect((await send(ann, page, { mood: 'good', ...fields })).status).toBe(422);
  expect([await storedDays(site), await rowsOf(site, 'good_day_things')]).toEqual([[], []]);

  for (let number = 0; number < 12; number++) await mark(ann, page, { newThing: `Thing ${number}` });
  expect((await send(ann, page, { newThing: 'One more' })).json().message).toContain('up to 12');
  await site.db.updateTable('rate_limits').set({ hits: 1000 }).execute();
  expect((await send(ann, page, { date, mood: 'good' })).status).toBe(429);
});

test('the list starts from the page’s favorites, and changing it leaves past days alone', async () => {
  const { ann, sam, page, path } = await setUp({ petType: 'Rabbit' });
  await edit(ann, page, { 'favorite.toy': 'Willow ball', 'favorite.treat': 'Basil' });
  await mark(sam, page, { addThing: 'Ate hay' });
  expect(ticksOffered((await ann.get(path)).body)).toEqual(['Willow ball', 'Basil', 'Ate hay']);
  await mark(ann, page, { date, tick: ['Willow ball', 'Basil', 'Ate hay'] });

  await edit(ann, page, { 'favorite.toy': 'Tunnel' });
  for (const removeThing of ['Basil', 'Ate hay']) await mark(sam, page, { removeThing });
  expect(ticksOffered((await ann.get(path)).body)).toEqual(['Tunnel']);
  expect((await sam.get(`${path}?day=${date}`)).text).toContain('Ann Willow ball Basil Ate hay');
  await mark(sam, page, { addThing: 'Basil' });
  expect(ticksOffered((await ann.get(path)).body)).toEqual(['Tunnel', 'Basil']);
});

test('a removed co-owner’s days stay, even a guest’s, until the owner erases them or the account is deleted', async () => {
  const { site, ann, sam, page, path } = await setUp();
  const guest = await letIn(ann, page, 'co-owner', await site.visitor().continueAsGuest());
  for (const [person, note] of [
    [sam, 'From Sam'],
    [guest, 'From a guest'],
  ])
    await mark(person, page, { date, note });
  expect(erasable((await ann.get(path)).body)).toEqual({});

  for (const { user_id: id } of await rowsOf(site, 'co_owners'))
    await ann.post(`${page.path}/sharing`, { intent: 'remove-co-owner', id });
  expect((await send(sam, page, { date, mood: 'good' })).status).toBe(404);
  await site.db.updateTable('users').set({ created_at: '2020' }).where('is_guest', '=', 1).execute();
  await guest.post('/logout', { warned: '' });
  await runJob(site, 'clear-empty-guests');
  expect(await storedDays(site)).toHaveLength(2);

  await sam.post('/account', { intent: 'delete', understood: 'on', currentPassword: sam.password });
  const erase = erasable((await ann.get(path)).body)['Erase all of Co-owner’s days'];
  expect((await ann.post(path, { erase })).status).toBe(422);
  expect(await storedDays(site)).toEqual([[date, null, 'From a guest']]);
  await ann.post(path, { erase, understood: 'on' });
  expect(await storedDays(site)).toEqual([]);
});

test('a guest who signs in loses no mark, note or tick', async () => {
  const { site, ann, sam, page } = await setUp();
  const [phone, tablet] = [site.visitor(), site.visitor()];
  for (const guest of [phone, tablet]) await letIn(ann, page, 'co-owner', await guest.continueAsGuest());
  await mark(ann, page, { date, mood: 'good', note: 'Morning', tick: 'Ate' });
  await mark(phone, page, { date, mood: 'hard', note: 'Night', tick: 'Purred' });
  await mark(phone, page, { date: daysAgo(4), mood: 'mixed' });
  await mark(tablet, page, { date, note: 'Tablet' });
  for (const [guest, { email, password }] of [
    [phone, ann],
    [tablet, sam],
  ])
    await guest.post('/login', { email, password });

  expect(await mark(ann, page, { date })).toEqual({
    date,
    mood: 'hard',
    note: 'Morning\n\nNight\n\nAlso marked as a good day.',
    ticks: ['Ate', 'Purred'],
  });
  expect((await mark(ann, page, { date: daysAgo(4) })).mood).toBe('mixed');
  expect((await mark(sam, page, { date })).note).toBe('Tablet');
  expect(await rowsOf(site, 'good_day_calendars')).toHaveLength(2);
});

test('the owner is told that a new co-owner, or a complete copy, gets the days', async () => {
  const { site, ann, page } = await setUp();
  const told = async () => [
    (await ann.get(`${page.path}/sharing`)).text.includes('every day and note'),
    (await ann.get(`${page.path}/keepsakes`)).text.includes('Every owner’s days and notes'),
  ];
  expect(await told()).toEqual([true, false]);
  await mark(ann, page, { date, mood: 'good' });
  await sayGoodbye(site, page);
  expect(await told()).toEqual([true, true]);
  await site.db.deleteFrom('good_days').execute();
  expect(await told()).toEqual([false, false]);
});

test('after the goodbye the days can be read and erased, nothing is asked, and without days there is no calendar', async () => {
  const { site, ann, page, path } = await setUp();
  await mark(ann, page, { date: daysAgo(90), mood: 'good', note: 'The beach' });
  await sayGoodbye(site, page);

  const kept = await ann.get(path);
  expect(kept.text).toContain('The beach');
  expect(kept.text).not.toMatch(/today|vet\b/i);
  expect(readForm(kept.body, 'day-form')).toEqual([]);
  expect((await ann.get(`${page.path}/keepsakes`)).body).toContain(path);

  await ann.post(path, { erase: erasable(kept.body)['Erase all my days'], understood: 'on' });
  for (const end of ['', '/pdf']) expect((await ann.get(path + end)).location).toBe(page.path);
  expect((await send(ann, page, { mood: 'good' })).status).toBe(404);
  expect((await ann.get(`${page.path}/keepsakes`)).body).not.toContain(path);
});
