import { parse } from 'node-html-parser';
import { expect, test } from 'vitest';
import { runJob } from '../dashboard/steps';
import { living, sendLove, wordsOfPage } from '../support/living-pets';
import { dedicate, markStillWithUs, noticeFor, rowsOf, sayGoodbye, shareMemory } from '../support/memorials';
import { plantVideo } from '../support/planted-video';
import { startSite } from '../support/start-site';
import { findWordsOfDeath } from '../support/words-of-death';
import { filmWithPhotos } from './film-steps';
import { downloadCopy, importCopy } from './import-steps';

/** A living pet's page that still holds a candle from a goodbye that was undone. */
async function setUp() {
  const site = await startSite();
  const film = await filmWithPhotos(site, 1, { ...living, tribute: 'She loves the lake.' });
  const { owner, memorial } = film;
  await film.putOnPage({ privacy: 'unlisted' });
  await shareMemory(site.visitor(), memorial, 'She steals socks.');
  await sendLove(site.visitor(), memorial, 'Lee', 'Scratch her ears for me.');
  await sayGoodbye(owner, memorial, { passingDate: '2024-01-05' });
  await dedicate(site.visitor(), memorial, 'Pat', 'Sleep well.');
  await markStillWithUs(owner, memorial);
  return { site, ...film };
}

test("the keepsakes' screens and the film have words of death only once the page is a memorial", async () => {
  const { site, owner, memorial } = await setUp();
  const visitor = site.visitor();
  async function found() {
    const pages = [
      ...['keepsakes', 'film', 'film?memories=1', 'book/memories'].map((path) => [owner, path]),
      ...['film', 'play/gone'].map((path) => [visitor, path]),
    ];
    const words = {};
    for (const [at, [person, path]] of pages.entries()) {
      const { status, body } = await person.get(`${memorial.path}/${path}`);
      expect(status, path).toBe(200);
      words[`${at} ${path}`] = findWordsOfDeath(wordsOfPage(body));
    }
    const storyboard = (await visitor.get(`${memorial.path}/film/storyboard`)).body;
    return { ...words, storyboard: findWordsOfDeath(storyboard.replaceAll(/"\w+":/g, ' ')) };
  }
  expect(Object.values(await found()).flat()).toEqual([]);
  expect((await visitor.get(`${memorial.path}/film`)).text).toMatch(/With love for.*We love you, Bella\./);
  await sayGoodbye(owner, memorial);
  expect(Object.entries(await found()).filter(([, words]) => words.length === 0)).toEqual([]);
});

test("a living pet's video outlasts the goodbye, and a memorial's is withdrawn when it is undone", async () => {
  const { site, owner, memorial, videoStatus } = await setUp();
  const tall = await plantVideo(site, memorial, 'tall');
  await sayGoodbye(owner, memorial);
  await runJob(site, 'erase-withdrawn-videos');
  expect((await videoStatus()).ready).toMatchObject({ isOutdated: true, differsOnlyInCandles: false });

  const wide = await plantVideo(site, memorial, 'wide');
  const statuses = () => Promise.all([tall, wide].map(async ({ url }) => (await owner.get(url)).status));
  expect(await statuses()).toEqual([200, 200]);
  await markStillWithUs(owner, memorial);
  expect(await statuses()).toEqual([200, 404]);
  await runJob(site, 'erase-withdrawn-videos');
  expect((await rowsOf(site, 'film_videos')).map(({ format, state }) => `${format} ${state}`).sort()).toEqual(
    ['tall ready', 'wide failed'],
  );
  expect((await videoStatus()).ready.isOutdated).toBe(false);
});

test('the offline page of each copy never mourns a living pet, and keeps her love in her memorial', async () => {
  const { owner, memorial } = await setUp();
  for (const form of ['sharing', 'complete']) {
    const { files, zip } = await downloadCopy(owner, memorial, form);
    const words = wordsOfPage(files['index.html'].toString());
    expect([findWordsOfDeath(words), words.includes('Sleep well.')]).toEqual([[], false]);
    expect(words).toMatch(/1 heart.*Love for Bella.*Scratch her ears for me\./s);
    if (form === 'complete') await importCopy(owner, zip);
  }
  expect(noticeFor(owner)).toBe('Page Imported');

  await sayGoodbye(owner, memorial);
  const html = (await downloadCopy(owner, memorial, 'sharing')).files['index.html'].toString();
  expect(findWordsOfDeath(wordsOfPage(html))).not.toEqual([]);
  const lines = parse(html).querySelectorAll('#lights ol > li');
  expect(lines.map((line) => [line.querySelector('[role=img]').attrs['aria-label'], line.text])).toEqual([
    ['A candle', expect.stringContaining('Sleep well.')],
    ['A heart', expect.stringContaining('Scratch her ears for me.')],
  ]);
});
