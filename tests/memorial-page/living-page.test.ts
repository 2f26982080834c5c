import { expect, test } from 'vitest';
import { downloadCopy } from '../keepsakes/import-steps';
import { wordsOfPage } from '../support/living-pets';
import { edit, markStillWithUs, publish, sayGoodbye, sendTribute, shareMemory } from '../support/memorials';
import { expectOwnPage, stopTheCachesClock } from '../support/page-cache';
import { findWordsOfDeath } from '../support/words-of-death';
import { withMemorial } from '../tributes/live/watch';
import { fullLivingPage, peopleOf } from './full-living-page';

async function wordsOfDeathOn(people, paths) {
  const found = [];
  for (const [role, person] of Object.entries(people)) {
    for (const path of paths) {
      const response = await person.get(path);
      expect(response.status, `${role} at ${path}`).toBe(200);
      found.push(
        ...findWordsOfDeath(wordsOfPage(response.body)).map((words) => `${role} at ${path}: ${words}`),
      );
    }
  }
  return found;
}

test("no one finds a word of death on a living pet's full page or its album, as everyone does after the goodbye", async () => {
  const { site, owner } = await withMemorial();
  const { page, people, photos } = await fullLivingPage(site, owner);
  const album = `${page.path}/album`;

  const { text } = await owner.get(page.path);
  for (const part of [
    ...[
      'With love for Bella',
      'years old',
      'a barn',
      'Where Bella sleeps',
      'A gray ball',
      'the fridge',
      'Audio',
    ],
    ...['dated before the birth', '2 hearts', 'Ear rubs', 'Every time.', 'so kind', 'Show older stories'],
    ...['1 story to read', 'Things to capture', 'Good days', 'When the day comes'],
  ])
    expect(text).toContain(part);
  expect(await wordsOfDeathOn(people, [page.path, `${page.path}?send`, album])).toEqual([]);
  const editing = photos.map(({ id }) => `${album}?edit=${id}`);
  expect(await wordsOfDeathOn({ owner }, [`${album}?arrange`, `${album}?choose`, ...editing])).toEqual([]);
  const offline = (await downloadCopy(owner, page)).files['index.html'].toString();
  expect(findWordsOfDeath(wordsOfPage(offline))).toEqual([]);

  await sayGoodbye(owner, page);
  for (const [role, person] of Object.entries(people)) {
    for (const path of [page.path, album])
      expect(await wordsOfDeathOn({ person }, [path]), `${role} at ${path}`).not.toEqual([]);
  }
  const memorial = await people.visitor.get(page.path);
  // Each is in one place alone: a meta tag, a label, and an email's text.
  for (const words of ['Light a candle', 'Previous memory', 'a page in memory of Bella'])
    expect(findWordsOfDeath(wordsOfPage(memorial.body)).join()).toContain(words);
});

test('nor on an empty one, whatever its privacy and sections, nor in what the server refuses', async () => {
  const { site, owner, memorial: page } = await withMemorial({ stillWithUs: 'on', privacy: 'public' });
  const people = await peopleOf(site, owner, page);
  expect(await wordsOfDeathOn(people, [page.path, `${page.path}/album`])).toEqual([]);

  const { visitor } = people;
  const story = await shareMemory(owner, page, 'She waves at the bus.');
  const unknown = { memory: page.id.replace(/^.{8}/, '00000000'), name: 'Sam', text: 'Hello' };
  for (const [person, form] of [
    [visitor, { intent: 'candle' }],
    [visitor, { intent: 'memory', name: 'Sam', text: 'x'.repeat(2001) }],
    [visitor, { intent: 'dedication', ...unknown }],
    [visitor, { intent: 'reply', ...unknown }],
    [visitor, { intent: 'withdraw', memory: story.id }],
    ...['approve', 'love', 'add-to-album'].map((intent) => [owner, { intent, ...unknown }]),
  ]) {
    const response = await sendTribute(person, page, form);
    expect(response.status, form.intent).toBeGreaterThanOrEqual(400);
    expect(findWordsOfDeath(response.json().message)).toEqual([]);
  }

  await edit(owner, page, { privacy: 'private', showTributes: 'off' });
  expect((await owner.get(page.path)).text).toContain('hidden from visitors: Wall of Stories');
  expect(await wordsOfDeathOn({ owner }, [page.path])).toEqual([]);
});

test('only the owners of a living pet are shown the way to their list, their calendar and the goodbye', async () => {
  const { site, owner, memorial: page } = await withMemorial({ stillWithUs: 'on', privacy: 'unlisted' });
  const ways = async (person, { path }) =>
    (await person.get(path)).body.match(/\/(capture|good-days|goodbye)"/g);
  for (const [role, person] of Object.entries(await peopleOf(site, owner, page)))
    expect((await ways(person, page))?.length, role).toBe(/owner/i.test(role) ? 3 : undefined);
  expect(await ways(owner, await publish(owner))).toBeNull();
});

test('the cached page follows the phase at once, and what is missed waits for the goodbye', async () => {
  stopTheCachesClock();
  const {
    site,
    owner,
    memorial: page,
  } = await withMemorial({ privacy: 'unlisted', 'answer.miss': 'Her snoring' });
  const seen = async () => (await expectOwnPage(site.visitor(), page.path)).text;
  expect(await seen()).toMatch(/In loving memory of Bella.*Her snoring/);
  await markStillWithUs(owner, page);
  expect(await seen()).toMatch(/With love for Bella.*Send love/);
  await edit(owner, page, { 'answer.sleep': 'On the stairs' });
  expect(await seen()).not.toContain('Her snoring');
  expect((await owner.get(`${page.path}.data`)).body).not.toContain('"author"');
  await sayGoodbye(owner, page);
  expect((await owner.get(`${page.path}.data`)).body).toContain('"author"');
  expect(await seen()).toMatch(
    /Light a candle.*Where Bella slept On the stairs.*miss most about Bella Her snoring/,
  );
});
