import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { readPage } from '../site/pages';
import { addPhoto, edit, markStillWithUs } from '../support/memorials';
import { jpegPhoto } from '../support/photos';
import { addStaff, setUpPractice } from '../support/practices';
import { startSite } from '../support/start-site';
import { acceptedPage, choose, setPractice } from './prepared-pages';

async function setUp(settings = {}) {
  const site = await startSite(settings);
  const practice = await setUpPractice(site);
  const family = site.visitor();
  const path = `/practice/${practice.id}/wall`;
  return {
    site,
    practice,
    family,
    path,
    manage: (intent, fields = {}, person = practice.manager) =>
      person.post('/practice/settings', { intent, ...fields }),
    names: async (query = '') => readPage((await site.visitor().get(path + query)).body).texts('article h2'),
    async joinWall(petName, fields = null) {
      const page = await acceptedPage(site, practice, family, { petName });
      if (fields) await edit(family, page, fields);
      await choose(family, page, 'wall');
      return page;
    },
  };
}

test('a wall gives a photo and a link only for a public page, and of any other only a name, years and a drawing', async () => {
  const { site, practice, family, path, manage, joinWall } = await setUp({ CONTACT_EMAIL: 'us@example.org' });
  const page = await joinWall('Zoë <b>', { privacy: 'public', customUrl: 'our-zoe', tribute: 'Our girl.' });
  const photo = await addPhoto(family, page, await jpegPhoto());
  await acceptedPage(site, practice, family, { petName: 'Unasked' });
  expect((await family.get(`${page.path}/prepared-by`)).text).toContain('on their wall when it opens');
  expect((await site.visitor().get(path)).status).toBe(404);
  expect((await practice.manager.get('/practice/settings')).body).not.toContain('Zoë');

  await manage('open-wall');
  const { body } = await site.visitor().get(path);
  const wall = readPage(body);
  expect(wall.texts('article')).toEqual(['Tap to seeZoë <b>2011 – 2024']);
  expect(wall.values('article a', 'href')).toEqual(['/memorial/our-zoe']);
  expect(wall.values('article img[srcset]', 'src')).toEqual([expect.stringContaining(photo.id)]);
  expect(wall.values('meta[name=robots]', 'content')).toEqual(['noindex']);
  expect(wall.values('main a[href^="mailto:us@"]', 'href').map(decodeURIComponent)[0]).toContain(path);
  expect(wall.text).toContain('Name given by the practice');
  const inJapanese = await site.visitor().get(path, { 'accept-language': 'ja' });
  expect(inJapanese.text).toContain('2011年 – 2024年');
  expect((await site.visitor().get('/sitemap.xml')).body).not.toContain(path);

  await site.db.updateTable('media').set({ veiled: 1 }).execute();
  expect((await site.visitor().get(path)).body).not.toContain(photo.id);
  await site.db.updateTable('media').set({ veiled: 0 }).execute();

  const secrets = new RegExp([page.id, photo.id, 'our-zoe', 'Our girl', '2011-03', '2024-01'].join('|'));
  for (const privacy of ['unlisted', 'private']) {
    await edit(family, page, { privacy });
    for (const [person, address] of [
      [site.visitor(), path],
      [site.visitor(), `${path}.data`],
      [practice.manager, '/practice/settings'],
    ]) {
      const response = await person.get(address);
      expect(response.body).toContain('2011 – 2024');
      expect(response.body).not.toMatch(secrets);
    }
  }
  expect((await family.get(page.path)).text).toContain('also on a practice’s wall');
});

test('a pet leaves the wall at the next request, whoever takes it off', async () => {
  const { site, practice, family, path, manage, names, joinWall } = await setUp();
  await manage('open-wall');
  const pages = {};
  for (const name of ['Undone', 'Deleted', 'Living', 'Down', 'Kept']) pages[name] = await joinWall(name);
  expect(await names()).toEqual(['Kept', 'Down', 'Living', 'Deleted', 'Undone']);

  await choose(family, pages.Undone, 'wall', 'off');
  await family.post(`${pages.Deleted.path}/delete`, { intent: 'delete' });
  await markStillWithUs(family, pages.Living);
  await site.db.updateTable('memorials').set({ taken_down: 1 }).where('id', '=', pages.Down.id).execute();
  expect(await names()).toEqual(['Kept']);

  const settings = readPage((await practice.manager.get('/practice/settings')).body);
  const [entry, ...others] = settings.values('[name=entry]', 'value');
  expect(others).toEqual([]);
  const [colleague, rival] = [await addStaff(site, practice.manager), await setUpPractice(site)];
  await manage('open-wall', {}, rival.manager);
  await manage('take-off-wall', { entry }, rival.manager);
  await manage('take-off-wall', { entry }, colleague);
  await manage('close-wall', {}, colleague);
  expect(await names()).toEqual(['Kept']);

  await manage('take-off-wall', { entry });
  await choose(family, pages.Kept, 'wall', 'off');
  expect((await choose(family, pages.Kept, 'wall')).text).toContain('not showing Kept');
  expect(await names()).toEqual([]);
  await manage('put-on-wall', { entry });
  expect(await names()).toEqual(['Kept']);

  await setPractice(site, practice, { suspended_at: new Date().toISOString() });
  expect((await site.visitor().get(path)).status).toBe(404);
  await setPractice(site, practice, { suspended_at: null });
  await manage('close-wall');
  for (const address of [path, '/practice/%00/wall'])
    expect((await site.visitor().get(address)).status).toBe(404);
});

test('a long wall has each pet on one of its pages', async () => {
  const { site, practice, manage, names } = await setUp();
  await manage('open-wall');
  const time = new Date().toISOString();
  const pets = Array.from({ length: 30 }, (_, index) => ({ id: randomUUID(), name: `Pet ${index}` }));
  const times = { created_at: time, updated_at: time, published_at: time };
  await site.db
    .insertInto('memorials')
    .values(pets.map((pet) => ({ ...pet, ...times, owner_id: practice.manager.id })))
    .execute();
  const credit = { practice_id: practice.id, on_wall_since: time };
  await site.db
    .insertInto('practice_credits')
    .values(pets.map(({ id }) => ({ ...credit, memorial_id: id, wall_key: randomUUID() })))
    .execute();

  const [first, second] = [await names(), await names('?page=2')];
  expect([first.length, [...first, ...second].sort()]).toEqual([24, pets.map(({ name }) => name).sort()]);
  expect([await names('?page=-1'), await names('?page=99')]).toEqual([first, second]);
});

test('Public says what it adds to the wall, only for a page that has joined', async () => {
  const { site, practice, family, joinWall } = await setUp();
  const pages = [await joinWall('Molly'), await acceptedPage(site, practice, family)];
  const forms = await Promise.all(pages.map(({ path }) => family.get(`${path}/edit`)));
  expect(forms.map(({ text }) => text.includes('will show its main photo and link'))).toEqual([true, false]);
});
