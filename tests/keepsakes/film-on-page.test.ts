import { afterAll, beforeAll, expect, test } from 'vitest';
import { edit } from '../support/memorials';
import { makeOperator, report } from '../support/operators';
import { openSite } from '../support/start-site';
import { filmWithPhotos } from './film-steps';

let site;
beforeAll(async () => {
  site = await openSite({ FFMPEG_PATH: 'off' });
});
afterAll(() => site.close());

test('visitors and operators get the film only while it is on the page, and only that format', async () => {
  const { owner, memorial, change, putOnPage } = await filmWithPhotos(site, 2);
  const { path } = memorial;
  const operator = await makeOperator(site);
  await report(site, site.visitor(), memorial);
  await change({ part: 'words', opening: 'Our secret name' });
  const get = (rest) => site.visitor().get(path + rest);

  async function expectNoFilm() {
    expect((await get('')).body).not.toContain('/film');
    expect((await get('/film')).location).toBe('/memorial/bella');
    expect((await get('/film.data')).body).not.toContain('secret');
    expect((await get('/film/storyboard')).status).toBe(404);
    expect((await operator.get('/admin')).text).not.toContain('Our secret name');
  }
  await expectNoFilm();
  expect((await owner.get(path)).text).toContain('See a film of Bella');

  await putOnPage({ format: 'wide' });
  const page = await get('');
  expect(page.text).toContain('Play film');
  expect(page.body, 'the film itself waits for a tap').not.toContain('secret');
  expect((await get('/film/storyboard?format=tall')).json().storyboard.format).toBe('wide');
  const film = await get('/film?format=tall');
  expect(film.text).toContain('Our secret name');
  expect(film.text).not.toMatch(/Save the words|Download the video/);
  expect((await operator.get('/admin')).text).toContain('Our secret name');

  await change({ part: 'page', intent: 'take-off' });
  await expectNoFilm();
});

test('the film is not shown to a wider audience than its owner was told of', async () => {
  const { owner, memorial, putOnPage, stored } = await filmWithPhotos(site, 0, { privacy: 'private' });
  expect((await site.visitor().get(`${memorial.path}/film`)).location).toMatch(/^\/login\?.*film$/);
  await edit(owner, memorial, { privacy: 'unlisted' });
  for (const seen of [{ privacy: 'private' }, { privacy: 'unlisted', hasPassword: 'on' }]) {
    const { status, text } = await putOnPage(seen);
    expect([status, text]).toEqual([409, expect.stringContaining('Everyone with the page’s link can watch')]);
  }
  expect((await stored()).onPage).toBeNull();
});
