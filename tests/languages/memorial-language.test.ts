import { parse } from 'node-html-parser';
import { expect, test } from 'vitest';
import { downloadCopy, importCopy, zipOf } from '../keepsakes/import-steps';
import { pageForm, preparePageAt, readDeskPage } from '../support/desk';
import { edit, publish, rowsOf, sayGoodbye, wizardForm } from '../support/memorials';
import { plantVideo } from '../support/planted-video';
import { setUpPractice } from '../support/practices';
import { startSite } from '../support/start-site';

const asking = (language) => ({ 'accept-language': language });
const choicesOf = async (site, { id }) => {
  const { language, gender } = (await rowsOf(site, 'memorials')).find((row) => row.id === id);
  return [language, gender];
};

test('a page begins in the language of its wizard, and keeps both choices until they are changed', async () => {
  const site = await startSite({ LANGUAGES: 'en,es' });
  const owner = await site.visitor().register();
  const asksGender = async (language) =>
    /<select[^>]*name="gender"/.test((await owner.get('/create', asking(language))).body);
  expect([await asksGender('en'), await asksGender('es')]).toEqual([false, true]);

  const form = wizardForm({ intent: 'publish', gender: 'female', stillWithUs: 'on' });
  await owner.post('/create', form, asking('es'));
  const memorial = { id: form.draft, path: `/memorial/${form.draft}` };
  await sayGoodbye(owner, memorial);
  await edit(owner, memorial, { tribute: 'From a form with neither field.' });
  await edit(owner, memorial, { language: 'ja' });
  expect(await choicesOf(site, memorial)).toEqual(['es', 'female']);

  const { files, copy } = await downloadCopy(owner, memorial);
  expect(String(files['index.html'])).toContain('<html lang="es"');
  for (const value of [undefined, 'unheard-of']) {
    const other = {
      ...copy,
      pet: { ...copy.pet, gender: value },
      settings: { ...copy.settings, language: value },
    };
    const [imported] = await importCopy(owner, await zipOf({ 'memorial.json': JSON.stringify(other) }));
    expect(await choicesOf(site, imported)).toEqual(['en', null]);
  }
});

test("previews, prints and the film follow the memorial's language and not the reader's", async () => {
  const site = await startSite();
  const owner = await site.visitor().register();
  const memorial = await publish(owner, { passingDate: '2024-03-05' });
  async function madeFor(language) {
    const get = (path) => owner.get(memorial.path + path, asking(language));
    const page = parse((await get('')).body);
    expect(page.querySelector('html').getAttribute('lang')).toBe(language);
    const tag = (name) => page.querySelector(`meta[property="og:${name}"]`).getAttribute('content');
    return {
      locale: tag('locale'),
      description: tag('description'),
      card: tag('image'),
      print: /version=(\w+)/.exec((await get('/print/frame?paper=a4')).body)[1],
      film: /<ol lang="(\w+)".*?<\/ol>/s.exec((await get('/film')).body)[0],
    };
  }

  const english = await madeFor('ja');
  expect(english.description).toContain('Mar');
  await edit(owner, memorial, { language: 'ja' });
  const japanese = await madeFor('en');
  expect(await madeFor('de')).toEqual(japanese);
  const note = 'This is printed in the page’s own language: 日本語.';
  expect((await owner.get(`${memorial.path}/print/card`)).text).toContain(note);
  expect(japanese.locale).toBe('ja_JP');
  for (const name of Object.keys(english)) expect(japanese[name], name).not.toBe(english[name]);
  for (const words of [japanese.description, japanese.film]) expect(words).toContain('2024年');
});

test("staff choose the family's language, and a correction that lacks it leaves it", async () => {
  const site = await startSite();
  const { manager } = await setUpPractice(site);
  const page = await preparePageAt(manager, { language: 'ko' });
  const correct = async (changes) => {
    const { fields } = await readDeskPage(manager, page.handoverId);
    await manager.post(page.deskPath, pageForm({ ...fields, ...changes }));
    return (await choicesOf(site, page))[0];
  };
  expect(await correct({ petName: 'Choco', language: '' })).toBe('ko');
  expect(await correct({ language: 'fr' })).toBe('fr');
});

test('a video from before there were languages is up to date, and outlasts a change of language', async () => {
  const site = await startSite();
  const owner = await site.visitor().register();
  const memorial = await publish(owner, { passingDate: '2024-03-05' });
  const { content } = await plantVideo(site, memorial);
  const released = {
    ...content,
    language: undefined,
    suggestedParts: undefined,
    pet: { ...content.pet, gender: undefined },
  };
  await site.db
    .updateTable('film_videos')
    .set({ content: JSON.stringify(released), checked_version: null })
    .execute();
  const video = async () =>
    (await owner.get(`${memorial.path}/film/video?format=tall`, asking('ja'))).json().ready;
  expect(await video()).toMatchObject({ isOutdated: false });
  await edit(owner, memorial, { language: 'es' });
  expect(await video()).toMatchObject({ isOutdated: true });
});
